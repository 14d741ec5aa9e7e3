// One action a line. The format is described in index.ts.
export const ACTIONS = `
15 Lock | Str Title | Str Code | Bool Allow Cancel | Bool Remember Till Off | Bool Full Screen | Str Background Image | Str Layout
16 System Lock
18 Kill App | App App | Bool Use Root
20 Launch App | App Package/App Name | Str Data | Bool Exclude From Recent Apps | Bool Always Start New Copy
22 Load Last App
25 Go Home | Int Page | Str Package
30 Wait | Int MS | Int Seconds | Int Minutes | Int Hours | Int Days
35 Wait Until | Int MS | Int Seconds | Int Minutes | Int Hours | Int Days
37 If
38 End If
39 For | Var Variable | Str Items | Bool Structure Output (JSON, etc)
40 End For
41 Send SMS | Str Number | Str Message | Bool Store In Messaging App | Str SIM Card | Bool Wait For Result
42 Send Data SMS | Str Number | Int Port | Str Data
43 Else
46 Create Scene | Str Name
47 Show Scene | Str Name | Int Display As | Int Horizontal Position | Int Vertical Position | Int Animation | Bool Show Exit Button | Bool Show Over Keyguard | Bool Continue Task Immediately | Bool Allow Outside Boundaries | Bool Blocking Overlay + | Bool Overlay +
48 Hide Scene | Str Name | Int Animation
49 Destroy Scene | Str Name
50 Element Value | Str Scene Name | Str Element Match | Int Value
51 Element Text | Str Scene Name | Str Element | Int Position | Str Text | Str Selection
53 Element Web Control | Str Scene Name | Str Element | Int Mode | Str Value
54 Element Text Colour | Str Scene Name | Str Element | Str Colour
55 Element Back Colour | Str Scene Name | Str Element | Str Colour | Str End Colour
56 Element Border | Str Scene Name | Str Element | Int Width | Str Colour
57 Element Position | Str Scene Name | Str Element | Int Orientation | Int X | Int Y | Int Animation Time (MS)
58 Element Size | Str Scene Name | Str Element | Int Orientation | Int Width | Int Height | Int Animation Time (MS)
59 Reboot | Int Type
60 Element Add GeoMarker | Str Scene Name | Str Element | Str Lat,Long | Str Label | Str Text Colour | Int Text Size | Int Spot Radius (Metres) | Str Spot Colour | Img Icon
61 Vibrate | Int Time
62 Vibrate Pattern | Str Pattern | Str Intensity Pattern
63 Element Delete GeoMarker | Str Scene Name | Str Element | Str Lat,Long | Str Label
64 Element Map Control | Str Scene Name | Str Element | Int Mode | Str Value
65 Element Visibility | Str Scene Name | Str Element Match | Bool Set | Int Animation Time (MS) | Bool Continue Task Immediately
66 Element Image | Str Scene Name | Str Element | Img Image
67 Element Depth | Str Scene Name | Str Element | Int Set Depth
68 Element Focus | Str Scene Name | Str Element | Bool Set
69 Element Create | Str Scene Name | Int Type | Bool Visible | Str Content
71 Element Text Size | Str Scene Name | Str Element | Int Text Size
73 Element Destroy | Str Scene Name | Str Element
90 Call | Str Number | Bool Auto Dial | Str SIM Card
95 Call Block | Str Number Match | Bool Info
97 Call Divert | Str From Match | Str To | Bool Info
99 Call Revert | Str Number | Bool Info
100 Search | Str For | Bool Web Search
101 Take Photo | Int Camera | Str Filename | Int Naming Sequence | Bool Insert In Gallery | Bool Discreet | Str Resolution | Int Scene Mode | Int White Balance | Int Flash Mode | Int Focus Mode
102 Open File | Str File | Str Mime Type
104 Browse URL | Str URL | App Package/App Name | Bool 'Open With' Dialog | Str 'Open With' Title
105 Set Clipboard | Str Text | Bool Add | Str Image | Bool Is Sensitive Data
109 Set Wallpaper | Int Type | Str Image | Bool Scale | Bool Crop | Bool Center
111 Compose MMS | Str Recipient(s) | Str ExportSubject | Str Message | Str Attachment
112 Run SL4A Script | Str Name | Bool Terminal | Str Pass Variables
113 WiFi Tether (Hotspot) | Bool Set | Bool Keep Wi-Fi when turning on
114 USB Tether | Bool Set
115 Test | Int Type | Str Data | Var Store Result In
116 HTTP Post | Str Server:Port | Str Path | Str Data / File | Str Cookies | Str User Agent | Int Timeout | Str Content Type | Str Output File | Bool Trust Any Certificate
117 HTTP Head | Str Server:Port | Str Path | Str Attributes | Str Cookies | Str User Agent | Int Timeout | Bool Trust Any Certificate
118 HTTP Get | Str Server:Port | Str Path | Str Attributes | Str Cookies | Str User Agent | Int Timeout | Str Mime Type | Str Output File | Bool Trust Any Certificate
119 Open Map | Int Mode | Str Address | Str Lat,Long | Int Zoom | Str Label
123 Run Shell | Str Command | Int Timeout (Seconds) | Bool Use Root | Var Store Output In | Var Store Errors In | Var Store Result In | Bool Use Global Namespace | Bool Use Tasker Settings | Bool Use Shizuku
124 Remount | Int Path | Bool Writeable
125 Compose Email | Str Recipient(s) | Str ExportSubject | Str Message
126 Return | Str Value | Bool Stop | Bool Local Variable Passthrough | Bool Replace On Passthrough | Str Limit Passthrough To
129 JavaScriptlet | Str Code | Str Libraries | Bool Auto Exit | Int Timeout (Seconds)
130 Perform Task | Str Name | Int Priority | Str/Int Parameter 1 (%par1) | Str Parameter 2 (%par2) | Var Return Value Variable | Bool/Str Stop | Bool Local Variable Passthrough | Str Limit Passthrough To | Bool Reset Return Variable | Bool Allow Overwrite Variables | Bool Structure Output (JSON, etc)
131 JavaScript | Str Path | Str Libraries | Bool Auto Exit | Int Timeout (Seconds)
133 Set Tasker Pref | Int Set | Int Value | Bool Value
134 Query Action | Str Action
135 Goto | Int Type | Int Number | Str Label
136 Sound Effects | Bool Set
137 Stop | Bool With Error | Str Task
138 Set Tasker Icon | Img Icon
139 Disable
140 Change Icon Set | Str Old | Str New
142 Edit Task | Str Task | Str Action
143 Edit Scene | Str Scene Name | Str Element
147 Show Prefs | Int Section
148 Show Runlog
150 Keyguard | Bool Set
151 (retired) | ?
152 Set Widget Icon | Str Name | Img Icon
153 Import Data | Int Type | Int Source | Var Variable
155 Set Widget Label | Str Name | Str Label
156 MIDI Play | Int Format | Int Locality | Int Beat Timing | Str Score
157 Quick Setting Add | Str Label | Img Icon | Bool Collapse Panel On Click
158 Quick Setting Remove | Str Label
159 Profile Status | Str Name | Int Set
161 Setup App Shortcuts | Str Task | Str Task | Str Task | Str Task
162 Set up Quick Setting Tile | Int Number | Str Task | Int Status | Bool Can Use On Locked Device | Str Long Click Task | Str Double Click Task | Str Subtitle | Str Icon | Str Title | Str Command | Str Long Click Command | Str Double Click Command | Str Command Prefix | Int Hide Notification Shade
165 Cancel Alarm | Int Mode | Int Hours | Int Minutes | Str Label
166 Show Alarms
171 Beep | Int Frequency | Int Duration | Int Amplitude | Int Stream | Str Do At Time
172 Morse | Str Text | Int Frequency | Int Speed | Int Amplitude | Int Stream
173 Network Access | Int Mode | App Package/App Name
175 Power Mode | Int Mode
176 Take Screenshot | Str File | Bool Insert In Gallery
177 Haptic Feedback | Bool Set
185 Filter Image | Int Mode | Int Value
187 Save Image | Str File | Int Image Quality | Bool Delete From Memory After
188 Load Image | Img Source | Int Max Width Or Height | Bool Respect EXIF Orientation
189 Crop Image | Int From Left (%) | Int From Right (%) | Int From Top (%) | Int From Bottom (%)
190 Flip Image | Int Direction
191 Rotate Image | Int Direction | Int Degrees
192 Play Ringtone | Int Type | Str Sound | Int Stream
193 Resize Image | Int Width | Int Height
194 Test Scene | Str Name | Int Test | Var Store Result In
195 Test Element | Str Scene Name | Str Element | Int Test | Var Store Result In
197 Developer Settings
198 Device Info Settings
199 Add Account Settings
200 All Settings
201 Airplane Mode Settings
202 APN Settings
203 Date Settings
204 Internal Storage Settings
206 WIFI Settings
208 Location Settings
210 InputMethod Settings
211 Sync Settings
212 WIFI IP Settings
214 Wireless Settings
216 App Settings | Str App
218 Bluetooth Settings
219 Quick Settings
220 Mobile Data Settings
222 Display Settings
224 Locale Settings
226 App Manage Settings
227 Memory Card Settings
228 Network Operator Settings
229 Quick Launch Settings
230 Security Settings
231 Search Settings
232 Sound Settings
234 Dictionary Settings
235 Custom Setting | Int Type | Str Name | Str Value | Bool Use Root | Var Read Setting To
236 Accessibility Settings
237 Notification Listener Settings
238 Privacy Settings
239 Print Settings
244 Toggle Split Screen
245 Back Button
246 Long Power Button
247 Show Recents
248 Turn Off | Bool Dim | Bool Lock
249 System Screenshot
250 Compose SMS | Str Recipient(s) | Str Message
251 Battery Settings
252 Set SMS App | App App
254 Speakerphone | Bool Set
256 Vibrate On Ringer | Bool Set
257 Power Usage Settings
258 Vibrate On Notify | Bool Set
259 Notification Pulse | Bool Set
294 Bluetooth | Bool Set
295 Bluetooth ID | Str Name
296 Bluetooth Voice | Bool Set
300 Anchor
301 Mic Mute | Bool Set
303 Alarm Volume | Int Level | Bool Display | Bool Sound
304 Ringer Volume | Int Level | Bool Display | Bool Sound
305 Notification Volume | Int Level | Bool Display | Bool Sound
306 In-Call Volume | Int Level | Bool Display | Bool Sound
307 Media Volume | Int Level | Bool Display | Bool Sound
308 System Volume | Int Level | Bool Display | Bool Sound
309 DTMF Volume | Int Level | Bool Display | Bool Sound
310 Silent Mode | Int Mode
311 BT Voice Volume | Int Level | Bool Display | Bool Sound
312 Interrupt Mode | Int Mode | Int Allow Callers | Bool Allow Repeat Callers | Int Allow SMS Senders | Str Allow Categories | Str Suppressed Effects | Bundle Output Variables
313 Sound Mode | Int Mode | Bool Ignore DND
314 Authentication Dialog | Int Type | Str Title | Str Subtitle | Str Description | Str Cancel Button Text | Int Number Of Attempts | Var Read Result To | Int Timeout (Seconds) | Bool Confirmation Required | Bool Device Credentials Allowed
316 Display Size | Int Size | Str Manual
317 NFC | Bool Set | Bundle Output Variables
318 Force Rotation | Int Mode | Bool Alternative Method (Check Help)
319 Ask Permissions | Str Required Permissions | Str Prompt If Not Granted
320 Ping | Str Host | Int Number | Var Average Result Variable | Var Min Result Variable | Var Max Result Variable
321 GD Upload | Bundle Output Variables | Str Google Drive Account | Str Data / File | Str Remote File Name | Str Remote Folder | Str Content Description | Bool Overwrite If Exists | Bool Publicly Share File | Str Mime Type
322 Data Backup | Str Path | Str Google Drive Account | Bool Include User Vars/Prefs
323 Airplane Radios | Bool Bluetooth | Bool Cell | Bool NFC | Bool Wifi | Bool Wimax
324 GD List | Bundle Output Variables | Str Google Drive Account | Int Type | Int Files or Folders | Str Remote Folder | Str Query
325 GD Trash | Bundle Output Variables | Str Google Drive Account | Int Trash Value | Int Type | Str File Id | Str Remote Folder | Str Remote File Name | Str Remote Name
326 GD Download | Bundle Output Variables | Str Google Drive Account | Int Type | Str File Id | Str Remote Folder | Str Remote File Name | Str Local Path
327 GD Sign In | Bundle Output Variables | Str Google Drive Account | Bool Full Access
328 Keyboard | Bundle Output Variables | Str Input | Int Time Between Inputs | Bool Don't Restore Keyboard
329 Navigation Bar | Str Left | Str Center | Str Right
330 NFC Tag | Bundle Output Variables | Str Payload To Write | Str Payload Type
331 Auto-Sync | Bool Set
332 GPS | Bool Set
333 Airplane Mode | Bool Set | Bundle Output Variables
334 Say WaveNet | Str Text/SSML | Str Voice | Int Stream | Int Pitch | Int Speed | Bool Continue Task Immediately | Str File | Str Override API Key | Bool Respect Audio Focus
335 App Info | Bundle Output Variables | Str Package/App Name | Str Ignore Packages | Bool Ignore Unlaunchable Apps | Bool Get All Details
337 Notification Settings | Str Package | Str Category
338 Notification Category Info | Bundle Output Variables | Str Category
339 HTTP Request | Bundle Output Variables | Int Method | Str URL | Str Headers | Str Query Parameters | Str Body | Str File To Send | Str File/Directory To Save With Output | Int Timeout (Seconds) | Bool Trust Any Certificate | Bool Automatically Follow Redirects | Bool Use Cookies | Bool Structure Output (JSON, etc)
340 Bluetooth Connection | Bundle Output Variables | Int Action | Str Device | Int Timeout (Seconds)
341 Test Net | Int Type | Str Data | Var Store Result In
342 Test File | Int Type | Str Data | Var Store Result In | Bool Use Root | Bool Use Global Namespace
343 Test Media | Int Type | Str Data | Var Store Result In
344 Test App | Int Type | Str Data | Var Store Result In
345 Test Variable | Int Type | Str Data | Var Store Result In
346 Test Phone | Int Type | Str Data | Var Store Result In
347 Test Tasker | Int Type | Str Data | Var Store Result In
348 Test Display | Int Type | Str Data | Var Store Result In
349 Test System | Int Type | Str Data | Var Store Result In
351 HTTP Auth | Bundle Output Variables | Int Method | Str Client ID | Str Client Secret | Str Endpoint To Get Code | Str Endpoint To Get Refresh Token | Str Scopes | Bool Force Re-Authentication | Int Timeout (Seconds) | Str Username | Str Password
352 Get Network Data Usage | Bundle Output Variables | Int Network Type | Str From | Str To | Str Package | Str SIM Card
354 Array Set | Var Variable Array | Str Values | Str Splitter
355 Array Push | Var Variable Array | Int Position | Str Value | Bool Fill Spaces
356 Array Pop | Var Variable Array | Int Position | Str To Var
357 Array Clear | Var Variable Array
358 Bluetooth Info | Bundle Output Variables | Int Type | Str Device | Int Timeout (Seconds)
360 Input Dialog | Bundle Output Variables | Str Title | Str Text | Str Default Input | Int Close After (Seconds) | Str Input Type | Bool Use HTML | Bool Pre-Select Input | Str Output Variable Name
361 Dark Mode | Bool Set | Bundle Output Variables
362 Set Assistant | Str Assistant
363 Mobile Network Type | Int Type | Str SIM Card
364 Test Next Alarm | Bundle Output Variables | Int Minutes Difference
365 Tasker Function | Bundle Output Variables | Str Function
366 Get Location v2 | Bundle Output Variables | Int Timeout (Seconds) | Str Minimum Accuracy (meters) | Str Speed (meters/second) | Str Altitude (meters) | Str Near Location | Bool Enable Location If Needed | Bool Last Location If Timeout | Str Min Speed Accuracy (m/s) | Bool Force High Accuracy
367 Camera | Bool Set | Bundle Output Variables
368 Pick Location | Bundle Output Variables | Str Title | Bool Select Radius | Str Initial Location | Int Type
369 Array Process | Var Variable Array | Int Type
370 Shortcut | Bundle Output Variables | Str Shortcut
371 Astrid | Int Cmd
372 Sensor Info | Bundle Output Variables | Str Type
373 Test Sensor | Bundle Output Variables | Str Type | Int Timeout (Seconds) | Bool Convert Orientation
374 Screen Capture | Bundle Output Variables | Int Mode | Str Output File | Bool Sound | Str Video Encoder | Str Resolution | Str Video Bitrate | Str Video Framerate
375 ADB Wifi | Bundle Output Variables | Str Command | Str Host | Str Port | Int Timeout (Seconds) | Bool Enable Debugging (Check Help) | Str Result Encoding
376 Share File | Str File | Str Mime Type | Bool Show Chooser Dialog | Str Chooser Dialog Title
377 Text/Image Dialog | Bundle Output Variables | Str Title | Str Text | Str Button 1 | Str Button 2 | Str Button 3 | Int Close After (Seconds) | Bool Use HTML | Str Image | Str Max Width Or Height
378 List Dialog | Bundle Output Variables | Int Mode | Str Title | Str Items | Str Selected Items | Str Long Click Task | Str Button 1 | Str Button 2 | Str Button 3 | Int Close After (Seconds) | Bool Use HTML | Int First Visible Index | Bool Hide Filter | Str Text
379 Device Admin/Owner | Bundle Output Variables | Int Action | App Package/App Name | Str Function | Bool Enable | Str User Restrictions | Str Permission
380 HTTP Response | Bundle Output Variables | Str Request ID | Str Status Code | Str Headers | Int Type | Str Body | Str File | Str Mime Type | Bool File Inline | Str URL
381 Contact Via App | Bundle Output Variables | Str Contact | Str App | Str Text | Bool Back Out
383 Settings Panel | Int Type | Bool Continue Task Immediately
384 Device Control (Power Menu Action) | Bundle Output Variables | Str ID | Int Action | Int Type | Str Title | Str Subtitle | Str Icon | Str Command | Str Active | Str Range Min | Str Range Max | Str Range Current | Str Range Step | Str Range Format | Bool Can Use On Locked Device
385 Command | Str Command
386 Call Screening | Bundle Output Variables | Int Disallow/Allow | Bool Reject | Bool Silence | Bool Skip Call Log | Bool Skip Notification
387 Accessibility Volume | Int Level | Bool Display | Bool Sound
389 Multiple Variables Set | Bundle Output Variables | Str Names | Str Variable Names Splitter | Str Values | Str Values Splitter | Bool Do Maths | Int Max Rounding Digits | Bool Keep Existing | Bool Structure Output (JSON, etc)
390 Pick Input Dialog | Bundle Output Variables | Str Type | Str Title | Str Text | Str Default Input | Int Close After (Seconds)
391 Progress Dialog | Bundle Output Variables | Int Action | Str Title | Str Text | Int Type | Str Animation Images | Str Animation Tint | Int Frame Duration | Int Progress | Int Max | Bool Use HTML
392 Set Variable Structure Type | Bundle Output Variables | Str Name | Str Structure Type | Bool Prevent JSON Smart Search
393 Arrays Merge | Bundle Output Variables | Str Names | Int Merge Type | Str Joiner | Str Format | Str Output | Str Join Output | Bool Replace Variables In Arrays
394 Parse/Format DateTime | Bundle Output Variables | Int Input Type | Str Input | Str Input Format | Str Input Separator | Str Output Format | Str Output Format Separator | Str Formatted Variable Names | Bool Get All Details | Bool Do Maths | Int Output Offset Type | Str Output Offset | Str Time Zone
395 JD Status | Bool Set
396 Simple Match/Regex | Bundle Output Variables | Int Type | Str Text | Str Regex | Str Match Pattern
397 Get Material You Colors | Bundle Output Variables | Bool Output Hashtags
398 Connect To WiFi | Str SSID
399 Variable Map | Bundle Output Variables | Str Input | Str Input Minimum | Str Input Maximum | Str Output Minimum | Str Output Maximum | Bool Invert | Bool Restrict Range | Int Max Rounding Digits | Str Output Variable Name
400 Move | Str From | Str To | Bool Use Root | Bool Use Global Namespace
402 Get Clipboard | Bundle Output Variables
404 Copy File | Str From | Str To | Bool Use Root | Bool Use Global Namespace
405 Copy Dir | Str From | Str To | Bool Use Root | Bool Use Global Namespace
406 Delete File | Str File | Int Shred Level | Bool Use Root | Bool Use Global Namespace
407 Pick Photos | Bundle Output Variables | Str Max Number | Str Mime Type | Bool Copy To Cache
408 Delete Directory | Str Directory | Bool Recurse | Bool Use Root | Bool Use Global Namespace
409 Create Directory | Str Directory | Bool Create All | Bool Use Root | Bool Use Global Namespace
410 Write File | Str File | Str Text | Bool Append | Bool Add Newline
411 (retired) | ?
412 List Files | Str Directory | Str Match | Bool Include Hidden Files | Bool Use Root | Int Sort Select | Var Variable Array | Bool Use Global Namespace
413 Request Add Tile | Bundle Output Variables | Str Tile To Add | Str Title | Str Icon
414 Get Pixel Colors | Bundle Output Variables | Str Image | Str Pixel Coordinates
415 Read Line | Str File | Str Line | Var To Var | Bool Structure Output (JSON, etc)
416 Read Paragraph | Str File | Str Para | Var To Var
417 Read File | Str File | Var To Var | Bool Structure Output (JSON, etc)
418 Get Calendar Events | Bundle Output Variables | Str Event ID | Str Number Of Events | Str Calendar | Str Start Time | Str End Time | Str Title | Str Description
420 Zip | Str File | Bool Delete Orig | Int Level | Str Output File
421 Get Screen Info (Assistant) | Bundle Output Variables
422 UnZip | Str File | Bool Delete Zip
424 Get Battery Info | Bundle Output Variables
425 WiFi | Bool Set
426 WiFi Net | Int Action | Bool Force | Bool Report Failure
427 WiFi Sleep | Int Policy
430 Restart Tasker | Bundle Output Variables | Bool Only Monitor
431 Accessibility Services | Bundle Output Variables | Int Action | Str Services | Str Services
432 Get Network Info | Bundle Output Variables | Int Get Cell Info
433 Mobile Data | Bool Set | Bundle Output Variables
438 Matter Light (Experimental) | Bundle Output Variables | Str Device IDs/Names | Str Set | Str Colour | Str Brightness
439 WiMax | Bool Set
440 Set Timezone | Str To
441 Work Profile/Private Space | Bool Set | Bundle Output Variables | Str Profile
442 SleepBot | Int Punch | Str Note
443 Media Control | Int Cmd | Bool Simulate Media Button | App Package/App Name | Bool Use Notification If Available
444 TeslaLED | Int Set | Int Strobe (Hertz)
445 Music Play | Str File | Int Start | Bool Loop | Int Stream | Bool Continue Task Immediately
446 Get Files/Folders Properties | Bundle Output Variables | Str Path | Str Type | Str Name/Path Filter | Str Other Filters | Bool Recurse | Str Sort
447 Music Play Dir | Str Directory | Bool Subdirs | Bool Audio Only | Bool Random | Bool Flash | Int Maximum Tracks
448 Array Compare | Bundle Output Variables | Str Names
449 Music Stop | Bool Clear Dir
450 APN Droid | Bool Enable | Bool Keep MMS | Bool Notify
451 Music Skip | Int Jump
452 Show Running Tasks
453 Music Back | Int Jump
454 Show Active Profiles
455 Record Audio | Str File | Int Source | Int MaxSize | Int Codec | Int Format
456 JD APN | Int Set
457 Default Ringtone | Int Type | Str Sound
458 WidgetLocker | Int Cmd
459 Scan Media | Str File
460 Set Device Effects | Bundle Output Variables | Bool Grayscale | Bool Dim Wallpaper | Bool Disable Always On Display
461 Widget v2 | Bundle Output Variables | Str Widget Name | Str Layout | Str Background Colour | Str Title | Str Texts | Str Text Styles | Str Images | Str Image Tints | Str Image Sizes | Str Tasks | Str Commands | Str Command Prefix | Str Custom Layout | Bool Material You Colors | Str Number of Columns | Bool Ask To Add If Not Present | Str Separator | Int Continue Task Immediately
462 Remote Action Execution | Bundle Output Variables | Int Mode
463 Edit Calendar Via App | Bundle Output Variables | Bool Continue Task Immediately | Str Action | Str Event ID | Str Title | Str Description | Str Start Time | Str End Time
464 Edit Calendar Event | Bundle Output Variables | Str Action | Str Calendar | Str Event ID | Str Title | Str Description | Str All Day | Str Start Time | Str End Time | Str Organizer | Str Location | Str Availability | Str Colour
465 Edit Calendar Reminder | Bundle Output Variables | Str Action | Str Event ID | Str Reminder ID | Str Minutes Prior | Str Method
466 Get Calendar Reminders | Bundle Output Variables | Str Reminder ID | Str Event ID | Str Calendar
467 Edit Calendar Attendee | Bundle Output Variables | Str Action | Str Event ID | Str Attendee ID | Str Name | Str Email | Str Status | Str Relationship | Str Type
468 Get Calendar Attendees | Bundle Output Variables | Str Attendee ID | Str Event ID | Str Calendar
469 Set Keyboard | Str Keyboard
470 Get Keyboard Info | Bundle Output Variables
473 Get Sunrise/Sunset Times | Bundle Output Variables | Str Latitude | Str Longitude | Str Seconds Since Epoch | Str Custom Sun Elevation Angle
474 Java Code | Str Code | Str Return | Bool Structure Output (JSON, etc)
475 GZip | Str File | Bool Delete Orig
476 GUnzip | Str File | Bool Delete Zip
477 Assistant Volume | Int Level | Bool Display | Bool Sound
478 Wait For Command | Bundle Output Variables | Str Command Pattern | Int Timeout (Seconds)
479 Show Scene v2 | ?
480 Dismiss Scene v2 | ?
481 Update Scene v2 | ?
482 Update Scene v2 Overlay | ?
483 Get Scene v2 Values | ?
484 Wait For Scene v2 Result | ?
485 Run Scene v2 Action | ?
487 Clear Quick Setting Tile | Str Number
488 Format JSON | Bundle Output Variables | Str JSON | Str Format | Str Indent | Int Overwrite Source Variable
490 Media Button Events | Int Action | Bool Use New API
500 (retired) | ?
510 (retired) | ?
511 Torch | Bool Set | Str Level
512 Status Bar | Int Set
513 Close System Dialogs
520 (retired) | ?
523 Notify | Str Title | Str Text | Img Icon | Int Number | Bool Permanent | Int Priority | Bool Repeat Alert | Int LED Colour | Int LED Rate | Str Sound File | Str Vibration Pattern | Str Category | Str Intensity Pattern | Bool Live Update | Str Short Critical Text | Str Group
525 Notify LED | Str Title | Str Text | Img Icon | Int Number | Int Colour | Int Rate | Int Priority | Bool Repeat Alert
530 (retired) | ?
536 Notify Vibrate | Str Title | Str Text | Img Icon | Int Number | Str Pattern | Int Priority | Bool Repeat Alert
538 Notify Sound | Str Title | Str Text | Img Icon | Int Number | Str Sound File | Int Priority | Bool Repeat Alert
540 (retired) | ?
543 Start System Timer | Int Seconds | Str Message | Bool Show UI
544 Timer Widget Control | Str Name | Int Type
545 Variable Randomize | Var Name | Int Min | Int Max
546 Timer Widget Set | Str Name | Int Seconds | Int Minutes | Int Hours | Int Days
547 Variable Set | Var Name | Str To | Bool Recurse Variables | Bool Do Maths | Bool Append | Int Max Rounding Digits | Bool Structure Output (JSON, etc)
548 Flash | Str Text | Bool Long | Bool Tasker Layout | Str Title | Str Icon | Str Icon Size | Str Background Colour | Str Task | Str Timeout | Bool Continue Task Immediately | Str Text Colour | Bool Dismiss On Click | Bool Show Over Everything | Str Position | Bool Use HTML | Str ID
549 Variable Clear | Var Name | Bool Pattern Matching | Bool Local Variables Only | Bool Clear All Variables
550 Popup | Str Title | Str Text | Str Background Image | Str Layout | Int Timeout (Seconds) | Bool Show Over Keyguard
551 Menu | Str Title | Str Background Image | Str Layout | Int Timeout (Seconds) | Bool Show Over Keyguard
552 Popup Task Buttons | Str Text | Int Mode | Str Task | Str Task | Str Task | Str Background Image | Str Layout | Int Timeout (Seconds) | Bool Show Over Keyguard
553 SMS Backup+
555 BeyondPod | Int Cmd
556 GrazeRSS | Int Cmd
557 (retired) | ?
558 Android Notifier | Str Title | Str Message
559 Say | Str Text | Str Engine:Voice | Int Stream | Int Pitch | Int Speed | Bool Respect Audio Focus | Bool Network | Bool Continue Task Immediately
566 Set Alarm | Int Hours | Int Minutes | Str Label | Str Sound | Int Vibrate | Bool Confirm
567 Calendar Insert | Str In / For (Minutes) | Str Calendar | Str Title | Str Description | Str Location | Bool Available | Bool All Day
568 DailyRoads Voyager | Int Cmd
590 Variable Split | Var Name | Str Splitter | Bool Delete Base | Bool Regex
592 Variable Join | Var Name | Str Joiner | Bool Delete Parts
594 (retired) | ?
595 Variable Query | Str Title | Var Variable | Int Input Type | Str Default | Str Background Image | Str Layout | Int Timeout (Seconds) | Bool Show Over Keyguard
596 Variable Convert | Var Name | Int Function | Var Store Result In | Int Mode
597 Variable Section | Var Name | Int From | Int Length | Bool Adapt To Fit | Var Store Result In
598 Variable Search Replace | Var Variable | Str Search | Bool Ignore Case | Bool Multi-Line | Bool One Match Only | Var Store Matches In Array | Bool Replace Matches | Str Replace With
599 Due Today | Int Cmd
612 Element Video Control | Str Scene Name | Str Element | Int Mode | Str Value
643 OfficeTalk | Int Cmd | Int Status
657 Record Audio Stop
664 Java Function | Str Return | Str Class Or Object | Str Function | Str Param | Str Param | Str Param | Str Param | Str Param | Str Param | Str Param
665 Java Object | Int Mode | Str Name
667 SQL Query | Int Mode | Str File | Str Table | Str Columns | Str Query | Str Selection Parameters | Str Order By | Str Output Column Divider | Var Variable Array | Bool Use Root | Bool Use Global Namespace
696 (retired) | ?
697 Shut Up
699 Say To File | Str Text | Str Engine:Voice | Str File | Int Pitch | Int Speed | Bool Network | Bool Continue Task Immediately
701 Dpad | Int Button | Int Repeat Times
702 Type | Str Text | Int Repeat Times
703 Button | Int Button
721 Zoom Visibility | Str Element | Bool Set
731 Take Call
732 Radio | Bool Set
733 End Call | Bundle Output Variables
734 Silence Ringer
735 Mobile Data 2G/3G | Int Mode
740 Zoom Text | Str Element | Str Text
741 Zoom Text Size | Str Element | Int Text Size
742 Zoom Text Colour | Str Element | Str Colour
760 Zoom Alpha | Str Element | Int Set
761 Zoom Image | Str Element | Str URI
762 Zoom Colour | Str Element | Str Colour | Str End Colour
775 Write Binary | Var Variable | Str File
776 Read Binary | Str File | Var To Var
777 (retired) | ?
779 Notify Cancel | Str Title | Bool Warn Not Exist
793 Zoom State | Str Element | Int State
794 Zoom Position | Str Element | Int Orientation | Int X | Int Y
795 Zoom Size | Str Element | Int Orientation | Int Width | Int Height
804 Input Method Select
806 Turn On | Int Block Time (Check Help)
808 Auto Brightness | Bool Set
810 Display Brightness | Int Level | Bool Disable Safeguard | Bool Ignore Current Level | Bool Immediate Effect
812 Display Timeout | Int Secs | Int Mins | Int Hours
815 List Apps | Int Type | Str Match | Var Store Result In
820 Stay On | Int Mode
822 Display AutoRotate | Bool Set
876 (retired) | ?
877 Send Intent | Str Action | Int Cat | Str Mime Type | Str Data | Str Extra | Str Extra | Str Extra | Str Package | Str Class | Int Target
888 Variable Add | Var Name | Int Value | Int Wrap Around
890 Variable Subtract | Var Name | Int Value | Int Wrap Around
900 Browse Files | Str Directory | Str Match | Bool Include Hidden Files
901 Stop Location | Int Source
902 Get Location | Int Source | Int Timeout (Seconds) | Bool Continue Task Immediately | Bool Keep Tracking
903 Get Voice | Str Title | Int Language Model | Str Language | Int Maximum Results | Int Timeout (Seconds) | Bool Hide Dialog | Bundle Output Variables
904 Voice Command
905 Location Mode | Int Mode
906 Immersive Mode | Int Mode
907 Status Bar Icons | Str Icons To Hide
909 Contacts | Int Type
910 Call Log | Int Action
911 Gentle Alarm | Str Name | Bool Set
915 CPU | Int CPU | Str Governor | Int Min. Frequency | Int Max. Frequency
941 HTML Popup | Str Code | Str Layout | Int Timeout (Seconds) | Bool Show Over Keyguard
956 NFC Settings
957 Android Beam Settings
958 NFC Payment Settings
959 Dream Settings
987 Soft Keyboard
988 Car Mode | Bool Set | Bool Go Home
989 Night Mode | Int Mode
991 Trigger Scene v2 Event | ?
999 Set Light | Str Set | Int To
1000 Plugin | Bundle Configuration | Str Package | Str Activity | Int Timeout | Int Structure Output
`;
