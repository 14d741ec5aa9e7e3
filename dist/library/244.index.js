export const id=244,ids=[244],modules={7244:((wn,rt,b)=>{b.d(rt,{validateExport:()=>En});var ot=b(9411),S=b(2020),at=b(2483),ae=b(8381);const Ce=`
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
111 Compose MMS | Str Recipient(s) | Str Subject | Str Message | Str Attachment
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
125 Compose Email | Str Recipient(s) | Str Subject | Str Message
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
`,it=`
2 Phone Offhook
4 Phone Idle
6 Phone Ringing | Str Caller
7 Received Text | Int Type | Str Sender | Str Content | Str SIM Card | Str MMS Body
8 Received Data SMS | Str Sender | Int Port | Str Data
134 Card Mounted | Str Card Title | Int Frequency
135 Card Unmounted
136 Card Removed
201 Assistance Request | App App | Str URL | Str Texts | Str Extras
203 Battery Changed
205 Battery Full
206 Battery Overheating
208 Display On
210 Display Off
215 Button: Camera
216 Button: Long Search
220 File Moved | Str File
222 File Modified | Str File | Str Event
224 File Closed | Str File
226 File Opened | Str File
228 File Deleted | Str File
230 File Attribute Change | Str File
300 Date Set
302 Time/Date Set
303 Timer Change | Str Task | Int Type
304 Timezone Set
305 Alarm Clock | Str Label
306 Alarm Done
307 Monitor Start
309 Steps Taken | Int Number
411 Device Boot
413 Device Shutdown
422 Device Storage Low
424 Screebl / TSC | Int Within Range
425 K9 Email Received | Str From | Str Subject | Str Receiving Account
426 Widget Locker | Int Event
427 OpenWatch | Int Event
428 Kaloer Clock | Int Event | Str Name
429 Locale Changed
444 Pomodroido | Int Event
445 Radardroid | Int Event
446 Gentle Alarm | Int Event | Str Name | Str Message | Str Profile | Int Type
447 Reddit Notify | Int Event | Int Number | Str Message
448 Notify My Android | Str App | Str Event | Str Description | Str URL
450 New Package | Str Name | Str Package
451 Package Removed | Str Package
453 Package Updated | Str Name | Str Package
460 Wallpaper Changed
461 Notification | App Owner Application | Str Title | Str Text | Str Subtext | Str Messages | Str Other Text | Str Cat | Int New Only
462 Button Widget Clicked | ?
463 New Window | Str Label | Int Window Type
464 Notification Removed | App Owner Application | Str Title | Str Text | Str Subtext | Str Other Text | Str Cat
599 Intent Received | Str Action | Int Cat | Int Cat | Str Scheme | Str Mime Type
1000 Display Unlocked
2000 Notification Click | App Owner Application | Str Title
2003 Missed Call | Str Caller
2005 SMS Success | Str Recipient
2010 SMS Failure | Str Recipient
2050 Quick Setting Clicked | Str Label
2075 Custom Setting | Int Type | Str Name | Str Value
2076 NFC Tag | Str ID | Str Content
2077 Secondary App Opened | Bundle Output Variables
2078 App Changed | Bundle Output Variables | Str Package
2079 Volume Long Press | Int Type | Str Additional Time (Check Help)
2080 BT Connection | Bundle Output Variables | Str Name | Str Address
2081 Music Track Changed | Bundle Output Variables | Str Track | Str Album | Str Artist | Str Package | Int Type
2083 Significant Motion
2084 Alarm Changed | Bundle Output Variables | Str Package
2085 Logcat Entry | Bundle Output Variables | Str Component | Str Filter | Int Grep Filter (Check Help)
2088 Any Sensor | Bundle Output Variables | Str Type | Int Interval (ms) | Int Interval Type (Check Help) | Int Convert Orientation
2089 HTTP Request | Bundle Output Variables | Int Port | Str Method | Str Path | Str Quick Response | Int Timeout (Seconds) | Int Only On Wifi | Str Network Name/MAC Address
2091 Command | Bundle Output Variables | Str Command | Str Variables | Int Last Variable Is Array | Int Structure Output (JSON, etc)
2092 Device Control Shown | Bundle Output Variables
2093 Assistant Action | Bundle Output Variables | Str Command
2094 Call Screened | Bundle Output Variables | Str Caller
2095 Tick | Bundle Output Variables | Str Interval (ms)
2096 Sleeping | Bundle Output Variables | Int Minimum Confidence | Int Maximum Light | Int Maximum Motion
2097 Clipboard Changed | Bundle Output Variables | Int Ignore Set By Tasker
2098 Accessibility Services Changed | Bundle Output Variables
2099 Device Unlock Failed | Bundle Output Variables
2100 Remote Action Token Changed | Bundle Output Variables
2101 Received Share | Bundle Output Variables | Str Package Name | Str Share Trigger | Str Subject | Str Text | Str Files | Str Mime Type | Str Action | Str Categories
2102 Calendar Changed | Bundle Output Variables | Int Added | Int Updated | Int Deleted | Int Other
2103 Extra Trigger | Bundle Output Variables
2104 Scene V2 | Bundle Output Variables | Str Scene Name | Str Element ID | Str Interaction Type
2105 Wifi Changed | Bundle Output Variables | Int Get SSID | Str SSID | Str MAC | Str State
3000 Gesture | Str Name | Str Pattern
3001 Shake | Int Axis | Int Sensitivity | Int Duration
3050 Variable Set | Str Variable | Str Value | Int User Variables Only
3060 Variable Cleared | Str Variable | Int User Variables Only
3071 Zoom Click | Str Widget Name | Str Element Name
`,st=`
2 BT Status | Int Status
3 BT Connected | Str Name | Str Address
4 BT Near | Str Name | Str Address | Int Major Device Class | Int Standard Devices | Int Low-Energy (LE) Devices | Int Unpaired Devices | Int Toggle BlueTooth
5 Calendar Entry | Str Title | Str Location | Str Description | Int Available | Str Calendar | Str Start Early (Minutes) | Str End Later (Minutes)
7 Cell Near | Str Cell Tower / Last Signal | Str Ignore Cells
10 Power | Int Source
12 HDMI Plugged
14 Power Save Mode | Int Enabled
16 Device Idle
30 Headset Plugged | Int Type
40 Call | Int Type | Str Number
50 Keyboard Out
80 Docked | Int Type
100 Airplane Mode
103 Light Level | Int From | Int To
104 Pressure | Int From | Int To
105 Media Button | Int Button | Int Held Down | Int Grab | Int Stop Event
106 Magnetic Field | Int Axis | Int From | Int To
107 Missed Call | Str Caller
110 Mobile Network | Int 2G | Int 3G | Int 3G - HSPA | Int 4G | Int 5G | Int Active
120 Orientation | Int Is
122 Display Orientation | Int Is
123 Display State | Int Is
125 Proximity Sensor
135 Auto-Sync
136 VPN Connected | Int Active | Int Check After Screen Unlock
140 Battery Level | Int From | Int To
141 Battery Temperature | Int From | Int To
142 Profile Active | Str Name
143 Task Running | Str Name
145 Signal Strength | Int From | Int To
147 Unread Text | Int Type | Str Sender | Str Content
148 Pen Out
149 Pen Menu
150 USB Connected | Int Class
154 Active User | Int User ID
160 Wifi Connected | Str SSID | Str MAC | Str IP | Int Active | Int Check After Screen Unlock
161 Ethernet Connect | Int Active
165 Variable Value
170 Wifi Near | Str SSID | Str MAC | Str Capabilities | Int Min. Activate Signal Level | Int Channel | Int Toggle Wifi
175 Dreaming
180 Temperature | Int From | Int To
182 Heart Rate | Int From | Int To
185 Humidity | Int From | Int To
186 Custom Setting | Int Type | Str Name | Str Value
188 Dark Mode
190 Any Sensor | Bundle Output Variables | Str Type | Int Interval (ms) | Int Interval Type (Check Help) | Int Convert Orientation
192 Sleeping | Bundle Output Variables | Int Minimum Confidence | Int Maximum Light | Int Maximum Motion
193 Matter Light (Experimental) | Bundle Output Variables | Str Device IDs/Names
194 Work Profile
195 NFC Status | Int Status
198 Shizuku Available
1000 Plugin | ?
`,z=[6,7],f={if:37,endIf:38,for:39,endFor:40,else:43,performTask:130,goto:135,anchor:300,variableSet:547,flash:548,variableClear:549,plugin:1e3},lt={Action:Ce,Event:it,State:st};function Ve(e){const t=e.indexOf(" ");return[e.slice(0,t),e.slice(t+1)]}function ct(e){const[t,n]=Ve(e),[r="",o]=t.split("/"),[a,i]=[r==="Bool",r==="Var"];return{name:n,element:a?"Int":i?"Str":r,formerElement:o,isSwitch:a,namesVariable:i}}function dt(e){const[t="",...n]=e.split(" | "),[r,o]=Ve(t);return{code:Number(r),name:o,args:n[0]==="?"?void 0:n.map(ct)}}const ie={Action:new Map,Event:new Map,State:new Map};function ut(e,t){if(!ie[e].has(t)){const n=lt[e],r=n.indexOf(`
${t} `)+1;ie[e].set(t,r>0?dt(n.slice(r,n.indexOf(`
`,r))):void 0)}return ie[e].get(t)}const St=(0,ae.R)(()=>[...Ce.matchAll(/^(\d+) ([^|\n(][^|\n]*)/gm)].map(([,e,t=""])=>({code:Number(e),name:t.trim()})));function mt(e,{start:t,tagEnd:n,name:r}){const o=t+r.length+1;return[...e.slice(o,n).matchAll(/\s+([^\s=]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/gy)].map(a=>({name:a[1]??"",value:a[2]??a[3]??"",start:o+a.index,end:o+a.index+a[0].length}))}const $=(e,t,n)=>mt(e,t).find(r=>r.name===n),K=(e,t)=>({start:e,end:e,text:t}),se=({start:e,name:t})=>e+t.length+1,le=({start:e,end:t},n)=>[{start:e,end:t,text:n}];function J(e,t,n){const r=$(e,t,"sr");return r?[{start:r.end-1-r.value.length,end:r.end-1,text:n}]:[K(se(t),` sr="${n}"`)]}function pt(e,t){const n=$(e,t,"sr");return n&&[K(se(t),` ${e.slice(n.start,n.end).trimStart()}`),{start:n.start,end:n.end,text:""}]}const ft=(e,t)=>[K($(e,t,"sr")?.end??se(t),' dvi="1"')],ce=(e,{tagEnd:t,end:n})=>n===t?"":e.slice(t,e.lastIndexOf("<",n-1));function ht(e,t){const n=$(e,t,"val")?.value.replaceAll("]]>","]]&gt;"),r=ce(e,t);if(n===void 0||r.trim()!==""&&r!==n)return;const o=`<Str sr="${t.sr??""}" ve="${$(e,t,"ve")?.value??"3"}"`;return le(t,n===""?`${o}/>`:`${o}>${n}</Str>`)}function It(e,t){const n=new Set([$(e,t,"val")?.value.trim(),ce(e,t).trim()].filter(Boolean)),[r=""]=n;if(n.size!==1||r.includes("<"))return;const o=`<Int sr="${t.sr??""}"`;return/^-?\d+$/.test(r)?le(t,`${o} val="${r}"/>`):r.startsWith("%")?le(t,`${o}><var>${r}</var></Int>`):void 0}function gt(e,t){return new RegExp("^\\p{L}[\\p{L}\\p{N}_]*(?:\\([^()<]*\\))?$","u").test(ce(e,t))?[K(t.tagEnd,"%")]:void 0}const G=e=>e.toLowerCase().replace(/\([^()]*\)|\bv\d\b/g,"").split(/[^a-z0-9]+/).filter(Boolean),Oe=48,bt=2,De=(0,ae.R)(()=>new Map(St().map(e=>[G(e.name).join(" "),e]))),xe=e=>e.length>Oe?void 0:De().get(G(e).join(" "));function Me(e){if(e.length>Oe)return;const t=G(e);let n=[t];for(let r=0;r<bt&&t.length<=6;r+=1){const o=n.filter(a=>a.length===t.length-r&&a.length>2);n=n.concat(o.flatMap(a=>a.map((i,l)=>a.toSpliced(l,1))))}return n.map(r=>De().get(r.join(" "))).find(Boolean)}var Ne=b(6419);const h=({start:e,tagEnd:t})=>({start:e,end:t}),y=(e,t)=>e.children.find(n=>n.name===t),R=(e,t)=>e.children.filter(n=>n.name===t),C=(e,t)=>y(e,t)?.text.trim(),F=[];function Ee(e,t){e.children===F?e.children=[t]:e.children.push(t)}const we=String.raw`[ \t\r\n]*`,Pe=String.raw`[A-Za-z_][\w.:-]*`,Z=String.raw`[\w.-]*`,$e=new RegExp(`<TaskerData sr="" dvi="1" tv="(${Z})">`,"y"),Re=new RegExp(`${we}<(?:(${Pe})(?: sr="(${Z})")?(?: ve="${Z}")?(?: val="(${Z})")?(?:(/)>|>(?:([^<]*)</\\1>)?)|/${Pe}>)`,"y"),yt=new RegExp(`${we}$`,"y"),Tt={"&amp;":"&","&lt;":"<","&gt;":">","&quot;":'"',"&apos;":"'"},Bt=/[^\t\n -%'-=?-\ud7ff]/,vt=/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]|&(?!(?:amp|lt|gt|quot|apos);)|\]\]>/u;function At(e){return Bt.test(e)?vt.test(e)?void 0:e.replace(/&\w+;|\r\n?/g,t=>Tt[t]??`
`):e}function de(e,t,n){return e.lastIndex=n,e.exec(t)}function kt(e){const t=de($e,e,0)?.[1];if(t===void 0)return;let n=$e.lastIndex;const r={name:"TaskerData",sr:"",val:void 0,start:0,tagEnd:n,end:n,text:"",children:F},o=[];for(let a=r;a;){const i=de(Re,e,n);if(!i||o.length+1>=Ne.lr)return;const l=e.indexOf("<",n),{1:s,2:c,3:u,4:A,5:k}=i;if(n=Re.lastIndex,s===void 0){if(!(n-l===a.name.length+3&&e.startsWith(a.name,l+2))||a.children===F)return;a.end=n,a=o.pop();continue}const O=k?At(k):"";if(O===void 0)return;const j=k===void 0?n:n-k.length-s.length-3,M={name:s,sr:c,val:u,start:l,tagEnd:j,end:n,text:O,children:F};Ee(a,M),A===void 0&&k===void 0&&(o.push(a),a=M)}return de(yt,e,n)?{text:e,root:r,rootAttributes:{sr:"",dvi:"1",tv:t},lateSr:[]}:void 0}var Ct=b(9800),Vt=b(3567),Fe=b(9418),ue=b(137);const Ot=/&#(5[56]\d{3}|x[dD][89abAB]\w\w);&#(5[67]\d{3}|x[dD][c-fC-F]\w\w);/g;function Dt(e){return e.replace(Ot,(t,n,r)=>{const o=String.fromCharCode(+`0${n}`,+`0${r}`).codePointAt(0)??0;return o>65535?`&#${String(o).padStart(t.length-3,"0")};`:t})}class Se extends Error{problem;constructor(t){super(),this.problem=t}}function xt(e,t,n,r,o){const a=e.slice(n,r),i=a.search(/&(?!#\d{1,16};|#x[\da-fA-F]{1,16};|(?:amp|lt|gt|quot|apos);)/);if(i!==-1&&/entity|unclosed|unexpected end/.test(t)&&!/<!(?:--|\[CDATA)/.test(a.slice(0,i))){const[u]=/^&[\w.-]{1,40};/.exec(a.slice(i))??[],A=u?`the entity ${(0,S.hD)(u)} is not built in, and entities are never expanded`:"a bare & must be written &amp;";return(0,ue.R8)(`not well-formed XML: ${A}`,n+i)}let l=(0,S.dh)(t.replace(/\.$/,""),120);t.startsWith("unexpected close tag")&&o&&(l=`this closing tag does not match <${(0,S.dh)(o.name,60)}>`),t.startsWith("unclosed tag")&&o&&(l=`the file ends before <${(0,S.dh)(o.name,60)}> is closed`);const s=e.slice(0,r).trimEnd().length-1,c=t.includes("outside of root")?n+Math.max(0,a.search(/\S/)):s;return(0,ue.R8)(`not well-formed XML: ${l}`,Math.max(0,c))}function Mt(e){const t=new Ct.wT({xmlns:!1,position:!1}),n=[],r=[];let o,a,i,l=0;t.on("opentag",({name:c,attributes:u})=>{const A=l=t.position,k=e.lastIndexOf("<",A-1),{sr:O,val:j}=u,M={name:c,sr:O,val:j,start:k,tagEnd:A,end:A,text:"",children:F};if(O!==void 0&&!e.startsWith(" sr=",k+c.length+1)&&Object.keys(u)[0]!=="sr"&&r.push(M),a?(a.text=a.text.trim(),Ee(a,M)):o={root:M,rootAttributes:u},n.push(a=M)>Ne.lr)throw new Se((0,ue.DI)(k))}),t.on("closetag",()=>{i=n.pop(),i&&(i.end=l=t.position),a=n[n.length-1]});const s=c=>{a?.children===F&&(a.text+=c)};t.on("text",s),t.on("cdata",c=>{s(c),l=t.position}),t.on("error",({message:c})=>{const u=c.startsWith("unexpected close tag")?i:a;throw new Se((0,Fe.aF)(e)??(0,Fe.sl)(e)??xt(e,c,l,Math.min(t.position,e.length),u))});try{t.write(Dt(e)).close()}catch(c){if(c instanceof Se)return{problem:c.problem};throw c}return o?{text:e,...o,lateSr:r}:{problem:{rule:Vt.h.empty,message:"the file has no element"}}}var Le=b(1961);const I=(e,t)=>`<Str sr="arg${e}" ve="3">${t}</Str>`,L=(e,t)=>`<Int sr="arg${e}" val="${t}"/>`,p=(e,...t)=>`<code>${e}</code>${t.join("")}`,g=(e="Hi")=>p(548,I(0,e)),X=(e,t="1")=>p(547,I(0,e),I(1,t)),N=(e=0,t=2,n="<rhs>A*</rhs>")=>`<Condition sr="c${e}"><lhs>%name</lhs><op>${t}</op>${n}</Condition>`,D=(e=N())=>p(37,`<ConditionList sr="if">${e}</ConditionList>`),me=e=>e.map((t,n)=>`<Action sr="act${n}">${t}</Action>`).join(`
`),T=(e=1,t=me([g()]))=>`<Task sr="task${e}"><id>${e}</id><nme>Task ${e}</nme>
${t}
</Task>`,Q=(e='<mid0>1</mid0><Event sr="con0"><code>208</code></Event>')=>`<Profile sr="prof9"><id>9</id>${e}</Profile>`,pe=e=>`<Project sr="proj0"><name>Home</name><tids>${e}</tids></Project>`,q='<TaskerData sr="" dvi="1" tv="6.3.13">',B=(e,t,n,r=q)=>(0,Le.V)(e,`${r}
${n}
</TaskerData>
`,t),U=e=>B("a.tsk.xml",e,T(1,e)),m=(...e)=>U(me(e)),fe=e=>B("a.tsk.xml",e,`${e}</Task>`),Y=e=>B("a.prf.xml",Q(e),Q(e)+T()),Ge=e=>B("a.prj.xml",`Perform Task "${e}", in a project with "Task 1"`,pe("1")+T(1,me([p(130,I(0,e))]))),_=(e,t,n)=>B("a.prj.xml",n,pe(e)+T(1)+T(t)),ee=()=>m(g()),he=()=>m(p(548,I(0,"Hi"),L(1,0))),Ue=(e,t)=>U(`<Action sr="${e}">${g()}</Action>
<Action sr="${t}">${g()}</Action>`),Ie="copy it from an export that Tasker made",Nt={numbering:{id:"tasker/action-numbering",severity:"error",reason:"Tasker reads act0, act1 and so on. Actions after a gap are lost.",recovery:'Number the actions in {file} from sr="act0", in run order, with no gap.',bad:()=>Ue("act0","act2"),good:()=>Ue("act0","act1")},missingCode:{id:"tasker/missing-code",severity:"error",reason:"The numeric code alone decides what an action, event or state is.",recovery:`Give it a numeric <code> in {file}: ${Ie}.`,bad:()=>m(p("Flash",I(0,"Hi"))),good:ee},unknownCode:{id:"tasker/unknown-code",severity:"error",reason:"A code that Tasker does not have was guessed. It is only a warning when the export is from a Tasker newer than the catalog.",recovery:`Correct the code in {file}: ${Ie}. If it is real, add it to tasker.allowCodes in .handoff-gate.json.`,bad:()=>m(p(9548,I(0,"Hi"))),good:ee},nestedAction:{id:"tasker/nested-action",severity:"error",reason:"A task is a flat list. A block's actions stand between If and End If, not inside the If.",recovery:"Move the nested actions in {file} up into the Task, and renumber them.",bad:()=>m(`${D()}
  <Action sr="act0">${g()}</Action>`,p(38)),good:()=>m(D(),g(),p(38))},labelMismatch:{id:"tasker/label-mismatch",severity:"warning",reason:"Tasker runs the code and ignores the label, so a guessed code runs something else. Code 406 is Delete File.",recovery:"Check which action is meant, and correct the code or the label in {file}.",bad:()=>m(p(406,"<label>Get GPS Location</label>",I(0,"gps"))),good:()=>m(p(406,"<label>Delete the cache</label>",I(0,"cache.txt")))},argumentType:{id:"tasker/argument-type",severity:"error",reason:"Each argument has one element type. A mismatch usually means that the code, or the order of arguments, was guessed.",recovery:"Check that the code in {file} is the action that you mean, and give each argument the element that the finding names.",bad:()=>m(p(548,I(0,"Hi"),I(1,"0"))),good:he},noArguments:{id:"tasker/no-arguments",severity:"error",reason:"An export may leave out later arguments, but never all of them.",recovery:'Add its arguments in {file}, numbered from sr="arg0".',bad:()=>m(p(548)),good:ee},strValue:{id:"tasker/str-value",severity:"error",reason:"A Str holds its value as text. A val attribute or a child element is not read.",recovery:"Write the value in {file} as the text of the <Str>.",bad:()=>m(p(548,'<Str sr="arg0" ve="3" val="Hi"/>')),good:ee},intValue:{id:"tasker/int-value",severity:"error",reason:"An Int holds a whole number in val, or a variable in a var child.",recovery:'Write the value in {file} as <Int val="0"/>, with a whole number; a switch is 0 or 1.',bad:()=>m(p(548,I(0,"Hi"),'<Int sr="arg1">0</Int>')),good:he},pluginLayout:{id:"tasker/plugin-layout",severity:"error",reason:"A plugin's arguments start with its settings in a Bundle, then its package and its activity.",recovery:`Replace the plugin step in {file}: set it up on a device and ${Ie}.`,bad:()=>m(p(1e3,I(0,"com.example"))),good:()=>m(p(1e3,'<Bundle sr="arg0"/>',I(1,"com.example"),I(2,"Edit")))},argumentIndex:{id:"tasker/argument-index",severity:"warning",reason:"Devices number arguments from arg0 with no gap. One past the catalog may be from a newer Tasker, or a guess.",recovery:"Compare the arguments in {file} with an export that Tasker made.",bad:()=>m(p(548,I(0,"Hi"),L(2,0))),good:he}},We=()=>fe('<Task sr="task1"><id>1</id>'),He=()=>B("a.tsk.xml",q,T()),je=(e,t)=>U(`<Action sr="${e}">${g()}</Action>
<Action sr="${t}">${g()}</Action>`),Et={notAnExport:{id:"tasker/not-an-export",severity:"critical",reason:"Tasker imports only XML whose root is TaskerData. A saved web page is the usual impostor.",recovery:`Export {file} from Tasker again, or wrap its content in ${q}.`,bad:()=>(0,Le.V)("a.tsk.xml","<html><body>a.tsk.xml</body></html>"),good:He},rootAttribute:{id:"tasker/root-attribute",severity:"error",reason:'Every device export has sr="", dvi="1" and the version of Tasker in tv.',recovery:`Make the root of {file} ${q}, with your version of Tasker.`,bad:()=>B("a.tsk.xml",'<TaskerData sr="">',T(),'<TaskerData sr="">'),good:He},suffix:{id:"tasker/suffix",severity:"error",reason:"Tasker's import menus list files by suffix: .tsk.xml for exactly one task, .prf.xml, .prj.xml and .scn.xml.",recovery:"Rename {file} to the suffix that its content needs.",bad:()=>B("a.task.xml","one Task in a.task.xml",T()),good:()=>B("a.tsk.xml","one Task in a.tsk.xml",T())},plainXml:{id:"tasker/plain-xml",severity:"warning",reason:"Only a full backup is imported from plain .xml. A profile, project or scene needs its own suffix.",recovery:"Rename {file} to the suffix that its content needs.",bad:()=>B("a.xml","a Profile in a.xml",Q()+T()),good:()=>B("a.prf.xml","a Profile in a.prf.xml",Q()+T())},misplaced:{id:"tasker/misplaced-element",severity:"error",reason:"Tasks, profiles and projects stand side by side in TaskerData, and names are case-sensitive.",recovery:"Correct the name or the place of that element in {file}.",bad:()=>B("a.prj.xml","<Project>\u2026 <Task/> </Project>",`<Project sr="proj0"><name>Home</name>${T()}</Project>`),good:()=>B("a.prj.xml","<Project>\u2026</Project> <Task/>",pe("1")+T())},missingId:{id:"tasker/missing-id",severity:"error",reason:"Profiles and projects refer to tasks and profiles by a numeric id.",recovery:"Give it an <id> in {file} with the number in its sr.",bad:()=>fe('<Task sr="task1">'),good:We},srMismatch:{id:"tasker/sr-mismatch",severity:"error",reason:"A task's sr is task and its id, a profile's is prof and its id, and an exported project's is proj0.",recovery:"Make the sr in {file} match the id.",bad:()=>fe('<Task sr="task9"><id>1</id>'),good:We},duplicateId:{id:"tasker/duplicate-id",severity:"error",reason:"Two tasks, or two profiles, with one id cannot be told apart.",recovery:"Give one of them an unused id in {file}, and change its sr and what refers to it.",bad:()=>_("1",1,"two Tasks with <id>1</id>"),good:()=>_("1,2",2,"<id>1</id> and <id>2</id>")},duplicateSr:{id:"tasker/duplicate-sr",severity:"error",reason:"Tasker finds children by sr, so only one of two with the same sr is kept.",recovery:"Number the elements in {file} from 0, in the order that you mean, so that no sr is repeated.",bad:()=>je("act0","act0"),good:()=>je("act0","act1")},srNotFirst:{id:"tasker/sr-not-first",severity:"error",reason:"The import stops at an element whose first attribute is not sr.",recovery:"Move sr to the front of the tag in {file}.",bad:()=>U(`<Action ve="7" sr="act0">${g()}</Action>`),good:()=>U(`<Action sr="act0" ve="7">${g()}</Action>`)}},te=()=>m(D(),p(38)),wt={unmatchedBlock:{id:"tasker/unmatched-block",severity:"error",reason:"Else (43) and End If (38) need an open If (37), End For (40) needs an open For (39), and blocks do not cross.",recovery:"Close each block in {file} in the reverse of the order in which it was opened. If is 37, Else 43, End If 38, For 39 and End For 40.",bad:()=>m(g(),p(38)),good:te},unclosedBlock:{id:"tasker/unclosed-block",severity:"warning",reason:"Tasker accepts an If or For with no end, and takes the rest of the task as its body.",recovery:"Add End If (38) or End For (40) in {file} where the block should end.",bad:()=>m(D(),g()),good:te},missingCondition:{id:"tasker/missing-condition",severity:"error",reason:"An If keeps its test in a ConditionList, not in arguments.",recovery:'Give the If in {file} a <ConditionList sr="if"> that holds a <Condition sr="c0"> with <lhs>, <op> and <rhs>.',bad:()=>m(p(37),p(38)),good:te},operator:{id:"tasker/operator",severity:"error",reason:"A condition's op is a number from 0 to 13.",recovery:"Set <op> in {file} to 0 equals, 1 differs, 2 matches, 3 does not match, 4 or 5 the same for a regex, 6 less, 7 greater, 8 or 9 numerically equal or not, 10 even, 11 odd, 12 set, or 13 not set.",bad:()=>m(D(N(0,42)),p(38)),good:te},connectives:{id:"tasker/connectives",severity:"error",reason:"Each two conditions are joined by one bool0, bool1 and so on.",recovery:"Give the ConditionList in {file} one <boolN> holding And or Or between each two conditions.",bad:()=>m(D(N(0)+N(1)),p(38)),good:()=>m(D(`<bool0>Or</bool0>${N(0)}${N(1)}`),p(38))},missingRhs:{id:"tasker/missing-rhs",severity:"warning",reason:"Devices write lhs and rhs in every condition, even for Set and Not Set.",recovery:"Give the condition in {file} both <lhs> and <rhs>; <rhs> may be empty.",bad:()=>m(D(N(0,12,"")),p(38)),good:()=>m(D(N(0,12,"<rhs></rhs>")),p(38))},gotoTarget:{id:"tasker/goto-target",severity:"warning",reason:"A Goto to a number or label that the task lacks fails when it is reached.",recovery:"Point the Goto in {file} at an action that exists.",bad:()=>m(p(135,L(0,0),L(1,5))),good:()=>m(p(135,L(0,0),L(1,2)),g())}},Pt={missingReference:{id:"tasker/missing-reference",severity:"error",reason:"An export carries every task, profile and scene that mid0, mid1, tids, pids and scenes name.",recovery:"Add what is named to {file}, or correct the reference.",bad:()=>Y('<mid0>5</mid0><Event sr="con0"><code>208</code></Event>'),good:()=>Y()},incompleteProfile:{id:"tasker/incomplete-profile",severity:"error",reason:"A profile needs a task, and at least one context numbered con0, con1 and so on.",recovery:'Give the profile in {file} a task in <mid0>, and contexts numbered from sr="con0".',bad:()=>Y("<mid0>1</mid0>"),good:()=>Y()},performTarget:{id:"tasker/perform-task-target",severity:"warning",reason:"A project that runs a task which it does not carry works only where that task already exists.",recovery:"Add the task to the project in {file}, or correct its name.",bad:()=>Ge("Task 2"),good:()=>Ge("Task 1")},unlistedMember:{id:"tasker/unlisted-member",severity:"warning",reason:"A task or profile that tids or pids omits does not show in the project's tab.",recovery:"Add its id to the project's <tids> or <pids> in {file}.",bad:()=>_("1",2,"<tids>1</tids>, with tasks 1 and 2"),good:()=>_("1,2",2,"<tids>1,2</tids>")}},ze=()=>m(X("%count")),ne=e=>m(X("%firstName","Ada"),g(e)),d={...Et,...Nt,...{variablePrefix:{id:"tasker/variable-prefix",severity:"error",reason:"An argument that names a variable needs its %.",recovery:"Write a variable name that starts with % there in {file}.",bad:()=>m(X("count")),good:ze},bareVariable:{id:"tasker/bare-variable",severity:"error",reason:"Without its %, a variable's name is plain text, and the name is used in place of the value.",recovery:"Put % before each variable name in that value in {file}.",bad:()=>ne("firstName"),good:()=>ne("%firstName")},bareVariableInText:{id:"tasker/bare-variable-in-text",severity:"warning",reason:"A camelCase name that the task sets, inside longer text, has probably lost its %.",recovery:"Put % before the name in {file} if its value is meant.",bad:()=>ne("Hello firstName"),good:()=>ne("Hello %firstName")},variableName:{id:"tasker/variable-name",severity:"warning",reason:"Tasker asks for names of three characters or more that do not start with a digit or have _ at either end.",recovery:"Rename the variable throughout {file}.",bad:()=>m(X("%n")),good:ze}},...wt,...Pt},$t=/\.(tsk|prf|prj|scn)\.xml$/i,ge=e=>$t.exec(e)?.[1]?.toLowerCase();function Rt(e){let t=e.indexOf("<");for(;t!==-1&&/[?!]/.test(e.charAt(t+1));){const n=e.indexOf(e.startsWith("<!--",t)?"-->":">",t);t=n===-1?-1:e.indexOf("<",n)}return t===-1?void 0:/^<([\w:.-]+)/.exec(e.slice(t,t+100))?.[1]}const Ft=48;function E({sr:e},t){if(!e?.startsWith(t)||e.length===t.length)return;let n=0;for(let r=t.length;r<e.length;r+=1){const o=e.charCodeAt(r)-Ft;if(o<0||o>9)return;n=n*10+o}return n}const Ke=e=>E(e,"arg")!==void 0;function w({element:e},t){const n=`arg${t}`;return e.children.find(r=>r.sr===n)}const Lt=new Set(["App","Day","Event","Loc","State","Time"]),Je=e=>e.children.filter(t=>Lt.has(t.name)),P=e=>C(e,"nme")??C(e,"name")??"";function x(e){const t=C(e,"id")??"";return`${e.name} ${P(e)?(0,S.hD)(P(e)):/^-?\d+$/.test(t)?t:"with no name"}`}function Ze({projects:e,profiles:t,scenes:n,tasks:r}){return Object.entries({project:e,profile:t,scene:n,task:r}).flatMap(([a,{length:i}])=>i>0?(0,S.LS)(i,a):[]).join(", ")}function Xe({spec:e,code:t,isPlugin:n}){return n?"Plugin":e?.name??(t===void 0?"no code":`code ${t}`)}function v(e){const{kind:t,number:n,owner:r}=e;return`${t} ${n} (${Xe(e)})${r?` of ${x(r)}`:""}`}const W=({sr:e})=>e===void 0?"no sr":`sr=${(0,S.hD)(e)}`;function Qe(e,t,n){const r=e.name,o=C(e,"code")??"",a=/^-?\d{1,15}$/.test(o)?Number(o):void 0,i=a!==void 0&&(a>9999||a===f.plugin&&(r!=="Event"||e.children.some(Ke)));return{kind:r,element:e,number:t,code:a,spec:a===void 0||i?void 0:ut(r,a),isPlugin:i,owner:n}}function Gt(e,t){const n=R(e,"Action").map(r=>({action:r,order:E(r,"act")}));return n.every(({order:r})=>r!==void 0)&&n.sort((r,o)=>(r.order??0)-(o.order??0)),{element:e,actions:n.map(({action:r},o)=>Qe(r,o+1,t?void 0:e))}}function Ut(e){const{root:t,rootAttributes:n}=e,r=R(t,"Profile"),o=R(t,"Task").map((s,c,u)=>Gt(s,u.length===1)),a=r.flatMap(s=>Je(s).flatMap((c,u)=>c.name==="Event"||c.name==="State"?Qe(c,u+1,s):[])),[,i,l]=/^(\d+)\.(\d+)/.exec(n.tv??"")??[];return{...e,tasks:o,profiles:r,projects:R(t,"Project"),scenes:R(t,"Scene"),triggers:a,steps:a.concat(o.flatMap(({actions:s})=>s)),version:i===void 0?void 0:[Number(i),Number(l)]}}function Wt(e){if("problem"in e)return e;const{text:t}=e,n=d.notAnExport;if(Rt(t)?.toLowerCase()==="html"||/^\s*<!doctype html/i.test(t))return{problem:{rule:n,message:"this is a saved HTML page, not a Tasker export",recovery:"Download the raw file again, not the page that shows it, and save it as {file}."}};const o=kt(t)??Mt(t);if("problem"in o)return o;const{name:a,start:i,tagEnd:l}=o.root;return a==="TaskerData"?Ut(o):{problem:{rule:n,message:`the root is <${(0,S.dh)(a,60)}>; expected <TaskerData>`,at:{start:i,end:l}}}}function Ht({element:e}){const t=y(e,"ConditionList");return t?R(t,"Condition").sort((n,r)=>(E(n,"c")??0)-(E(r,"c")??0)):y(e,"op")?[e]:[]}const qe=["eq","neq","~","!~","~R","!~R","<",">","=","!=","Even","Odd","Set","!Set"];function*jt(e,{actions:t}){const n=({element:i,number:l})=>i.sr!==`act${l-1}`,r=t.find(n);if(!r)return;const o=t.flatMap(({element:i})=>i.sr??[]);if(new Set(o).size<o.length)return;const a=t.every(({element:i})=>E(i,"act")!==void 0);yield{rule:d.numbering,message:`${v(r)} has ${W(r.element)}; expected sr="act${r.number-1}", since actions run from act0 with no gap`,at:h(r.element),fix:a?t.filter(n).flatMap(({element:i,number:l})=>J(e,i,`act${l-1}`)):void 0}}const Ye=({name:e,code:t})=>`${e}, which is code ${t}`;function zt({version:[e,t]=[0,0]}){return e>z[0]||e===z[0]&&t>z[1]}function Kt(e,t){const{element:n,kind:r,code:o}=e,a=r==="Action"?Me(C(n,"label")??""):void 0,i=a?`; its label suggests ${Ye(a)}`:"",l=y(n,"code"),s=l??h(n);if(o===void 0){const k=l?`<code> holds ${(0,S.hD)(l.text)}; expected a number`:"there is no <code>";return{rule:d.missingCode,message:`${v(e)}: ${k}${i}`,at:s}}const c=zt(t),u=`Tasker ${z.join(".")} has no such ${r.toLowerCase()} code`,A=`${v(e)}: ${u}${c?", though this export is from a newer one":""}${i}`;return{rule:d.unknownCode,message:A,at:s,atMost:c?"warning":void 0}}const Jt=new Set([f.anchor,f.performTask]),Zt=new Set([37,38,39,40,43,123,126,129,131,135,137,474,547,548,664,877]);function Xt(e){const{spec:t,element:n}=e,r=y(n,"label");if(!r||!t||Jt.has(t.code))return;const a=Zt.has(t.code)?xe(r.text):Me(r.text);if(!a||a.code===t.code)return;const[i,l]=[G(t.name),G(r.text)];if(xe(r.text)!==void 0?i.join()===l.join():i.some(u=>l.includes(u)))return;const c=`${v(e)} has code ${t.code}, but its label ${(0,S.hD)(r.text)} suggests ${Ye(a)}`;return{rule:d.labelMismatch,message:c,at:h(n)}}function be(e){for(const t of e.children){if(t.name==="Action"&&t.sr!=="action")return t;const n=t.name==="Bundle"||t.name==="ListElementItem"?void 0:be(t);if(n)return n}}function*Qt({element:e,actions:t}){const n=(r,o)=>({rule:d.nestedAction,message:`${r}; every <Action> belongs directly in its <Task>`,at:h(o)});for(const r of t){const o=be(r.element);o&&(yield n(`${v(r)} holds another action`,o))}for(const r of e.children){const o=r.name==="Action"?void 0:be(r);o&&(yield n(`${x(e)} has actions inside another element`,o))}}function*qt(e,t){for(const n of e.tasks)yield*jt(e.text,n),yield*Qt(n);for(const n of e.steps){const o=n.spec!==void 0||n.isPlugin||t.includes(n.code??NaN)?n.kind==="Action"&&Xt(n):Kt(n,e);o&&(yield o)}}const Yt=["Bundle","Str","Str"],re=e=>e==="Int"?'<Int val="\u2026"/>':e==="Str"?"<Str>\u2026</Str>":`<${e}>`;function ye(e,t){const n=e.spec?.args?.[t]?.name;return`${v(e)}, argument ${n===void 0?`arg${t}`:`"${n}"`}`}const _t=e=>e.spec?.args?.some(({formerElement:t},n)=>t&&w(e,n)?.name===t)??!1;function en(e,t,n,r){const{name:o,val:a,children:i}=n,l=(O,j,M)=>({rule:O,message:`${ye(t,r)}: ${j}`,at:h(n),fix:M}),[s]=i;if(o==="Str"){const O=`expected the value as text, ${re(o)}`;return s?l(d.strValue,`found a <${(0,S.dh)(s.name,40)}> child, ${O}`):a===void 0?void 0:l(d.strValue,`found a val attribute, ${O}`,ht(e,n))}if(o!=="Int")return;const c=s?"":n.text.trim(),u=s!==void 0&&!y(n,"var")&&a===void 0;if(c===""&&!u&&(a===void 0||/^-?\d+$/.test(a)))return;const A=c?`the text ${(0,S.hD)(c)}`:a===void 0?`a <${(0,S.dh)(s?.name??"",40)}> child`:`val=${(0,S.hD)(a)}`,k=(c||a)?.startsWith("%")?"a variable in <Int><var>\u2026</var></Int>":`a whole number in ${re(o)}`;return l(d.intValue,`found ${A}, expected ${k}`,It(e,n))}function _e({code:e,spec:t}){const n=(t?.args??[]).map(({name:r,element:o},a)=>`arg${a} <${o}> ${r}`);return`Code ${String(e)} is ${t?.name??""}. If that is what you mean in {file}, use its arguments, of which the later ones may be left out: ${n.join(", ")}.`}function tn(e,t,n,r,o){const a=n.name===o.formerElement;if(!(n.name===o.element||a&&(e.version?.[0]??0)<5))return{rule:d.argumentType,message:`${ye(t,r)}: found <${(0,S.dh)(n.name,40)}>, expected ${re(o.element)}`,at:h(n),recovery:_e(t),atMost:a?"warning":void 0}}function nn(e){const t=h(e.element);if(e.isPlugin){if(Yt.every((i,l)=>w(e,l)?.name===i))return;const a=`${v(e)}: a code of 1000 or above 9999 is a plugin, whose arguments start <Bundle>, <Str>, <Str>`;return{rule:d.pluginLayout,message:a,at:t}}const[n]=e.spec?.args?.filter(({element:a})=>a!=="Bundle")??[];if(!n||e.element.children.some(Ke))return;const r=`arg${e.spec?.args?.indexOf(n)??0}`,o=`${v(e)} has no arguments; expected at least "${n.name}" as ${re(n.element)} with sr="${r}"`;return{rule:d.noArguments,message:o,at:t,recovery:_e(e)}}function rn(e,t,n){const r=t.spec?.args,o=s=>s&&n.push(s),a=(s,c)=>o({rule:d.argumentIndex,message:`${v(t)}: ${s}`,at:h(c)});o(nn(t));let i=0,l=-1;for(const s of t.element.children){const c=E(s,"arg");if(c===void 0){/^(?:Str|Int|Bool)$/.test(s.name)&&a(`a <${s.name}> has no sr="argN", so it is not an argument`,s);continue}i+=1,l=Math.max(l,c);const u=r?.[c];o((u&&tn(e,t,s,c,u))??en(e.text,t,s,c)),r&&!u&&a(`it has an arg${c}, but is known to take ${(0,S.LS)(r.length,"argument")}`,s)}if(l>=i&&l<(r?.length??1/0)){const s=new Set(t.element.children.map(u=>E(u,"arg")));let c=0;for(;s.has(c);)c+=1;a(`arg${c} is missing, though later arguments are there`,t.element)}}function on(e){const t=[];for(const n of e.steps)(n.isPlugin||n.spec?.args)&&rn(e,n,t);return t}const V=(e,t,n,r=e.element)=>({rule:t,message:`${v(e)}${n}`,at:h(r)});function*an({actions:e}){const t=[],n=[];for(const r of e){const{code:o}=r;if(o===f.if&&t.push(r),o===f.for&&n.push(r),o!==f.else&&o!==f.endIf&&o!==f.endFor)continue;const[a,i]=o===f.endFor?[n,t]:[t,n],l=o===f.else?a.at(-1):a.pop(),s=i.at(-1);if(!l)yield V(r,d.unmatchedBlock,` has no ${a===t?"If":"For"} before it`);else if(s&&s.number>l.number){const c=` belongs to action ${l.number}, but the ${s.spec?.name??""} at action ${s.number} is still open`;yield V(r,d.unmatchedBlock,c)}}for(const r of t)yield V(r,d.unclosedBlock," has no End If");for(const r of n)yield V(r,d.unclosedBlock," has no End For")}function*sn(e){const t=Ht(e);if(t.length===0){e.kind==="Action"&&e.code===f.if&&(yield V(e,d.missingCondition," has no <ConditionList> with a <Condition> in it"));return}for(const o of t){const a=y(o,"op");if(!a||!/^\s*\d+\s*$/.test(a.text)||Number(a.text)>=qe.length){const l=a?`the operator ${(0,S.hD)(a.text)}`:"a condition with no <op>";yield V(e,d.operator,`: found ${l}, expected 0 to ${qe.length-1}`,a??o)}const i=["lhs","rhs"].find(l=>!y(o,l));i&&o!==e.element&&(yield V(e,d.missingRhs,` has a condition with no <${i}>`,o))}const n=y(e.element,"ConditionList"),r=n?.children.filter(({name:o})=>/^bool\d+$/.test(o)).length??0;if(r!==t.length-1){const o=` has ${(0,S.LS)(t.length,"condition")} and ${r} of <boolN>; expected ${t.length-1}`;yield V(e,d.connectives,o,n)}}const ln="0",cn="1";function*dn({actions:e}){const t=(0,ae.R)(()=>new Set(e.map(({element:n})=>C(n,"label")?.toLowerCase())));for(const n of e){if(n.code!==f.goto)continue;const r=w(n,0)?.val,o=Number(w(n,1)?.val),a=w(n,2)?.text.trim()??"";r===ln&&(o<1||o>e.length)?yield V(n,d.gotoTarget,` goes to action ${o}, and the task has ${e.length}`):r===cn&&!a.includes("%")&&!t().has(a.toLowerCase())&&(yield V(n,d.gotoTarget,` goes to the label ${(0,S.hD)(a)}, which no action has`))}}function*un({tasks:e,steps:t}){for(const n of e)yield*an(n),yield*dn(n);for(const n of t)yield*sn(n)}var Sn=b(9532);const et=new WeakMap;function Te(e,t){let n=et.get(e);n||(n=e.steps.map(o=>({start:o.element.start,step:o})).sort((o,a)=>o.start-a.start),et.set(e,n));const r=n[(0,Sn.G$)(n,t)]?.step;return r&&t<r.element.end?`${v(r)}: `:""}const Be=(e="")=>e.split(",").map(t=>t.trim()).filter(Boolean),ve=e=>C(e,"id")??"";function*H(e,t,n,r){const o=y(e,t);if(o)for(const a of Be(o.text).filter(i=>!r.has(i))){const i=`${x(e)}: <${t}> names ${n} ${(0,S.hD)(a)}, which is not in this file`;yield{rule:d.missingReference,message:i,at:o}}}function*mn(e){const t=(r,o=e)=>({rule:d.incompleteProfile,message:`${x(e)} ${r}`,at:h(o)});!C(e,"mid0")&&!C(e,"mid1")&&(yield t("has no task; expected a task's id in <mid0> or <mid1>"));const n=Je(e);n.length===0&&(yield t("has no context; expected an <Event>, <State>, <Time>, <Day>, <App> or <Loc>"));for(const[r,o]of n.entries())E(o,"con")===void 0&&(yield t(`has a <${o.name}> with ${W(o)}; expected sr="con${r}"`,o))}function*pn({projects:e,tasks:t,profiles:n}){const r=t.map(({element:a})=>a);for(const[a,i]of[["tids",r.filter(P)],["pids",n]]){const l=new Set(e.flatMap(s=>Be(C(s,a))));for(const s of i.filter(c=>!l.has(ve(c))))yield{rule:d.unlistedMember,message:`${x(s)} is not in the project's <${a}>`,at:h(s)}}const o=new Set(r.map(P));for(const a of t.flatMap(({actions:i})=>i.filter(({code:l})=>l===f.performTask))){const i=w(a,0)?.text.trim();if(!i||i.includes("%")||o.has(i))continue;const l=`${v(a)} runs ${(0,S.hD)(i)}, which is not in this project`;yield{rule:d.performTarget,message:l,at:h(a.element)}}}function*fn(e,t){const{tasks:n,profiles:r,projects:o,scenes:a}=e,i=new Set(n.map(({element:c})=>ve(c))),l=new Set(r.map(ve)),s=new Set(a.flatMap(c=>Be(P(c))));for(const c of r)yield*mn(c),yield*H(c,"mid0","task",i),yield*H(c,"mid1","task",i);for(const c of o)yield*H(c,"tids","task",i),yield*H(c,"pids","profile",l),yield*H(c,"scenes","scene",s);o.length>0&&ge(t)==="prj"&&(yield*pn(e))}var hn=b(6107);function*In({text:e,root:t,rootAttributes:{sr:n,dvi:r,tv:o}}){const a=(i,l,s,c)=>({rule:d.rootAttribute,message:`<TaskerData> has ${l===void 0?`no ${i}`:`${i}=${(0,S.hD)(l)}`}; expected ${s}`,at:h(t),fix:l===void 0?c:void 0});n!==""&&(yield a("sr",n,'sr=""',J(e,t,""))),r!=="1"&&(yield a("dvi",r,'dvi="1"',ft(e,t))),o?.trim()||(yield a("tv",o,'the version of Tasker, such as tv="6.3.13"'))}function tt({projects:e,profiles:t,scenes:n,tasks:r}){return e.length>0?"prj":t.length>0?"prf":n.length>0?"scn":r.length===1?"tsk":void 0}const gn=({projects:e,root:t})=>e.length>1||e.some(n=>P(n)==="Base")||!!(y(t,"Setting")??y(t,"Variable")),bn={tsk:"exactly one <Task>",prf:"a <Profile>",prj:"a <Project>",scn:"a <Scene>"};function*yn(e,t){const{tasks:n}=e,[r,o]=[ge(t),tt(e)],a=r==="tsk"&&o==="scn"&&n.length===1;if(r?r===o||a:gn(e))return;const i=r||o==="tsk"?d.suffix:d.plainXml,l=`the file holds ${Ze(e)||"nothing to import"}`,s=h(e.root);if(o){const A=(0,hn.Fl)(t).replace(/(?:\.(?:tsk|prf|prj|scn|task|profile|project|scene))?\.xml$/i,"");yield{rule:i,message:`${l}, so Tasker imports it only as .${o}.xml`,at:s,rename:`${A}.${o}.xml`};return}const c=bn[r??"tsk"]??"",u=c.includes("Task")&&n.length>1?"Put each Task of {file} in a .tsk.xml file of its own.":`Put ${c} directly inside <TaskerData> in {file}.`;yield{rule:i,message:`${l}; a .${r??"tsk"}.xml needs ${c}`,at:s,recovery:u}}function*nt(e,t,n){const r=new Set;for(const o of t){const a=C(o,"id"),i=h(o);if(!a||!/^-?\d+$/.test(a)){const l=`${x(o)} has ${a?`the id ${(0,S.hD)(a)}; expected a number`:"no <id>"}`;yield{rule:d.missingId,message:l,at:i}}else if(r.has(a))yield{rule:d.duplicateId,message:`${x(o)} has id ${a}, as an earlier ${o.name} does`,at:i};else{if(r.add(a),o.sr===n+a)continue;const l=`${x(o)} has ${W(o)}; its id makes that sr="${n}${a}"`;yield{rule:d.srMismatch,message:l,at:i,fix:J(e,o,n+a)}}}}function Tn(e){let t="";for(const{sr:n}of e)if(n!==void 0){if(n<=t)return!1;t=n}return!0}function Ae(e){if(Tn(e))return[];const t=new Set;return e.filter(({sr:n})=>n!==void 0&&t.size===t.add(n).size)}function*Bn(e){const{tasks:t,profiles:n,projects:r,scenes:o,steps:a}=e,i=(l,s)=>({rule:d.duplicateSr,message:`${l}${W(s)} is used by an earlier element at the same level`,at:h(s)});for(const l of[r,o,...n.map(({children:s})=>s),...t.map(({element:s})=>s.children)])for(const s of Ae(l))yield i(Te(e,s.start),s);for(const l of a){const s=y(l.element,"ConditionList"),c=Ae(l.element.children).concat(s?Ae(s.children):[]);for(const u of c)yield i(`${v(l)}: `,u)}}const vn=/^(?:task|profile|project)$/i;function*An({root:e,tasks:t}){const n=(r,o)=>({rule:d.misplaced,message:`<${r.name}> ${o}`,at:h(r)});for(const r of e.children){/^(?:task|profile|project|scene)$/.test(r.name)&&(yield n(r,"must start with a capital letter"));for(const o of r.children)o.name!=="Action"&&o.children.length>0&&vn.test(o.name)&&(yield n(o,`is inside <${(0,S.dh)(r.name,40)}>; it belongs directly in <TaskerData>`))}for(const r of t.flatMap(o=>o.element.children))(r.name==="action"||r.name==="ACTION")&&(yield n(r,"must be spelled <Action>"))}function*kn(e,t){const{text:n,tasks:r,profiles:o,projects:a,lateSr:i}=e;yield*In(e),yield*An(e),yield*yn(e,t),yield*nt(n,r.map(({element:s})=>s),"task"),yield*nt(n,o,"prof"),yield*Bn(e);for(const s of i){const c=`${Te(e,s.start)}sr must be the first attribute of <${(0,S.dh)(s.name,60)}>`;yield{rule:d.srNotFirst,message:c,at:h(s),fix:pt(n,s)}}const[l]=a;if(l&&ge(t)==="prj"&&!a.some(({sr:s})=>s==="proj0")){const s=`${x(l)} has ${W(l)}; a project export needs sr="proj0"`;yield{rule:d.srMismatch,message:s,at:h(l),fix:J(n,l,"proj0")}}}function ke(e,t){const n=w(e,t);return n?.name==="Str"&&n.val===void 0&&n.children.length===0?{step:e,index:t,element:n,text:n.text.trim()}:void 0}function Cn({actions:e}){const t=[];for(const n of e)n.spec?.args?.forEach(({namesVariable:r},o)=>{const a=r&&!(n.code===f.performTask&&_t(n))&&ke(n,o);a&&t.push(a)});return t}const oe=({step:e,index:t,element:n},r,o)=>({rule:r,message:`${ye(e,t)}: ${o}`,at:h(n)});function Vn(e){return e.length<3?"is shorter than three characters":/^\d/.test(e)?"starts with a digit":/^_|_$/.test(e)?"starts or ends with an underscore":void 0}function On(e,t){const{step:n,index:r,element:o,text:a}=t;if(a.startsWith("%")){const s=/^%\w+$/.test(a)&&Vn(a.slice(1));return s?oe(t,d.variableName,`${(0,S.hD)(a)} ${s}`):void 0}if(n.code===f.variableClear&&(w(n,1)?.val==="1"||a.includes("*")))return;if(a==="")return r===0&&(n.code===f.variableSet||n.code===f.for)?oe(t,d.variablePrefix,'found nothing, expected a name such as "%count"'):void 0;const i=gt(e,o),l=i?(0,S.hD)(`%${a}`):"a variable name that starts with %";return{...oe(t,d.variablePrefix,`found ${(0,S.hD)(a)}, expected ${l}`),fix:i}}function Dn(e,t){const n=e.text.match(/[%\w\u00c0-\uffff]+/g)??[],r=n.find(a=>t.has(a));if(r===void 0)return;const o=n.every(a=>t.has(a))?d.bareVariable:d.bareVariableInText;return oe(e,o,`${(0,S.hD)(r)} is plain text here; the variable that this task sets is ${(0,S.hD)(`%${r}`)}`)}function*xn({text:e,tasks:t}){for(const n of t){const r=new Set;for(const o of Cn(n)){const a=On(e,o);a&&(yield a),o.step.code!==f.variableClear&&/^%?[a-z][a-z0-9]*[A-Z]\w*$/.test(o.text)&&r.add(o.text.replace("%",""))}for(const o of r.size>0?n.actions:[]){const a=o.code===f.variableSet?ke(o,1):o.code===f.flash&&ke(o,0),i=a&&Dn(a,r);i&&(yield i)}}}const Mn=["xml","structure","actions","arguments","variables","flow","references","safety"],Nn=e=>(0,at._)(e.text).map(t=>({...t,message:Te(e,t.at.start).replace(": "," ")+t.message}));function En(e,t,n){const r=Wt(t),o=e??`export.${("problem"in r?void 0:tt(r))??"tsk"}.xml`,a={path:o,kind:"tasker",label:"Tasker export",text:"text"in t?t.text:void 0};if("problem"in r)return{...a,checks:(0,ot.$U)(Mn,r.problem),tasks:[]};const i=(s,c,u)=>({name:s,detail:c,problems:[...u]}),l=r.steps.length-r.triggers.length;return{...a,checks:[i("xml","well-formed, with a TaskerData root","warnings"in t?t.warnings:[]),i("structure",`${Ze(r)}; the suffix, ids and sr attributes agree`,kn(r,o)),i("actions",`${(0,S.LS)(l,"action")}, in order, with known codes`,qt(r,n)),i("arguments","each has the type and encoding that Tasker expects",on(r)),i("variables","names start with %",xn(r)),i("flow","blocks and conditions are whole",un(r)),i("references","every task, profile and scene that is named is in the file",fn(r,o)),i("safety","no credential",Nn(r))],tasks:r.tasks.map(({element:s,actions:c})=>({name:(0,S.dh)(P(s),200),actions:c.map(u=>({code:u.code??null,name:Xe(u)}))}))}}})};
