"use strict";exports.id=4926,exports.ids=[4926,6313],exports.modules={9418:((Z,F,f)=>{f.d(F,{aF:()=>T,gW:()=>M,sl:()=>n});var b=f(9687);function m(S,I,E){return S===-1?void 0:{...(0,b.R8)(I,S),recovery:E}}const T=S=>m(S.search(/^<{7} /m),"the file holds an unresolved merge conflict","Resolve the merge conflict in {file}: keep one side and delete the marker lines."),n=S=>m(/^\s*(?:```|~~~)/.test(S)?S.search(/\S/):-1,"the content is wrapped in a Markdown code fence","Delete the opening and closing lines of the code fence in {file}.");function h(S){const I=/^ *(?:- ?|["']?[\w-]{1,60}["']?:)?\u00a0/m.exec(S);return m(I?I.index+I[0].length-1:-1,"a no-break space stands where a plain space is needed","Replace the no-break spaces (U+00A0) in {file} with plain spaces.")}const M=S=>T(S)??n(S)??h(S)}),6436:((Z,F,f)=>{f.d(F,{$i:()=>h,Sq:()=>M,Bk:()=>d,TE:()=>G});var b=f(8381);const m=`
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
`,T=`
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
`,n=`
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
`,h=[6,7],M={if:37,endIf:38,for:39,endFor:40,else:43,performTask:130,goto:135,anchor:300,variableSet:547,flash:548,variableClear:549,plugin:1e3},S={Action:m,Event:T,State:n};function I(r){const i=r.indexOf(" ");return[r.slice(0,i),r.slice(i+1)]}function E(r){const[i,e]=I(r),[a="",u]=i.split("/"),[O,B]=[a==="Bool",a==="Var"];return{name:e,element:O?"Int":B?"Str":a,formerElement:u,isSwitch:O,namesVariable:B}}function V(r){const[i="",...e]=r.split(" | "),[a,u]=I(i);return{code:Number(a),name:u,args:e[0]==="?"?void 0:e.map(E)}}const x={Action:new Map,Event:new Map,State:new Map};function G(r,i){if(!x[r].has(i)){const e=S[r],a=e.indexOf(`
${i} `)+1;x[r].set(i,a>0?V(e.slice(a,e.indexOf(`
`,a))):void 0)}return x[r].get(i)}const d=(0,b.R)(()=>[...m.matchAll(/^(\d+) ([^|\n(][^|\n]*)/gm)].map(([,r,i=""])=>({code:Number(r),name:i.trim()})))}),4926:((Z,F,f)=>{f.d(F,{PX:()=>i,on:()=>E,v4:()=>I});var b=f(2020),m=f(555),T=f(6207),n=f(6313),h=f(6291);const M=["Bundle","Str","Str"],S=e=>e==="Int"?'<Int val="\u2026"/>':e==="Str"?"<Str>\u2026</Str>":`<${e}>`;function I(e,a){const u=e.spec?.args?.[a]?.name;return`${(0,T.q0)(e)}, argument ${u===void 0?`arg${a}`:`"${u}"`}`}const E=e=>e.spec?.args?.some(({formerElement:a},u)=>a&&(0,T.EE)(e,u)?.name===a)??!1;function V(e,a,u,O){const{name:B,val:y,children:w}=u,R=(U,W,Q)=>({rule:U,message:`${I(a,O)}: ${W}`,at:(0,h.cO)(u),fix:Q}),[v]=w;if(B==="Str"){const U=`expected the value as text, ${S(B)}`;return v?R(n.TASKER_RULES.strValue,`found a <${(0,b.dh)(v.name,40)}> child, ${U}`):y===void 0?void 0:R(n.TASKER_RULES.strValue,`found a val attribute, ${U}`,(0,m.Z3)(e,u))}if(B!=="Int")return;const D=v?"":u.text.trim(),$=v!==void 0&&!(0,h.jf)(u,"var")&&y===void 0;if(D===""&&!$&&(y===void 0||/^-?\d+$/.test(y)))return;const X=D?`the text ${(0,b.hD)(D)}`:y===void 0?`a <${(0,b.dh)(v?.name??"",40)}> child`:`val=${(0,b.hD)(y)}`,_=(D||y)?.startsWith("%")?"a variable in <Int><var>\u2026</var></Int>":`a whole number in ${S(B)}`;return R(n.TASKER_RULES.intValue,`found ${X}, expected ${_}`,(0,m.nk)(e,u))}function x({code:e,spec:a}){const u=(a?.args??[]).map(({name:O,element:B},y)=>`arg${y} <${B}> ${O}`);return`Code ${String(e)} is ${a?.name??""}. If that is what you mean in {file}, use its arguments, of which the later ones may be left out: ${u.join(", ")}.`}function G(e,a,u,O,B){const y=u.name===B.formerElement;if(!(u.name===B.element||y&&(e.version?.[0]??0)<5))return{rule:n.TASKER_RULES.argumentType,message:`${I(a,O)}: found <${(0,b.dh)(u.name,40)}>, expected ${S(B.element)}`,at:(0,h.cO)(u),recovery:x(a),atMost:y?"warning":void 0}}function d(e){const a=(0,h.cO)(e.element);if(e.isPlugin){if(M.every((w,R)=>(0,T.EE)(e,R)?.name===w))return;const y=`${(0,T.q0)(e)}: a code of 1000 or above 9999 is a plugin, whose arguments start <Bundle>, <Str>, <Str>`;return{rule:n.TASKER_RULES.pluginLayout,message:y,at:a}}const[u]=e.spec?.args?.filter(({element:y})=>y!=="Bundle")??[];if(!u||e.element.children.some(T.yV))return;const O=`arg${e.spec?.args?.indexOf(u)??0}`,B=`${(0,T.q0)(e)} has no arguments; expected at least "${u.name}" as ${S(u.element)} with sr="${O}"`;return{rule:n.TASKER_RULES.noArguments,message:B,at:a,recovery:x(e)}}function r(e,a,u){const O=a.spec?.args,B=v=>v&&u.push(v),y=(v,D)=>B({rule:n.TASKER_RULES.argumentIndex,message:`${(0,T.q0)(a)}: ${v}`,at:(0,h.cO)(D)});B(d(a));let w=0,R=-1;for(const v of a.element.children){const D=(0,T.Go)(v,"arg");if(D===void 0){/^(?:Str|Int|Bool)$/.test(v.name)&&y(`a <${v.name}> has no sr="argN", so it is not an argument`,v);continue}w+=1,R=Math.max(R,D);const $=O?.[D];B(($&&G(e,a,v,D,$))??V(e.text,a,v,D)),O&&!$&&y(`it has an arg${D}, but is known to take ${(0,b.LS)(O.length,"argument")}`,v)}if(R>=w&&R<(O?.length??1/0)){const v=new Set(a.element.children.map($=>(0,T.Go)($,"arg")));let D=0;for(;v.has(D);)D+=1;y(`arg${D} is missing, though later arguments are there`,a.element)}}function i(e){const a=[];for(const u of e.steps)(u.isPlugin||u.spec?.args)&&r(e,u,a);return a}}),555:((Z,F,f)=>{f.d(F,{Fe:()=>G,L1:()=>S,Tr:()=>I,Z3:()=>V,cW:()=>M,nk:()=>x});function b(d,{start:r,tagEnd:i,name:e}){const a=r+e.length+1;return[...d.slice(a,i).matchAll(/\s+([^\s=]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/gy)].map(u=>({name:u[1]??"",value:u[2]??u[3]??"",start:a+u.index,end:a+u.index+u[0].length}))}const m=(d,r,i)=>b(d,r).find(e=>e.name===i),T=(d,r)=>({start:d,end:d,text:r}),n=({start:d,name:r})=>d+r.length+1,h=({start:d,end:r},i)=>[{start:d,end:r,text:i}];function M(d,r,i){const e=m(d,r,"sr");return e?[{start:e.end-1-e.value.length,end:e.end-1,text:i}]:[T(n(r),` sr="${i}"`)]}function S(d,r){const i=m(d,r,"sr");return i&&[T(n(r),` ${d.slice(i.start,i.end).trimStart()}`),{start:i.start,end:i.end,text:""}]}const I=(d,r)=>[T(m(d,r,"sr")?.end??n(r),' dvi="1"')],E=(d,{tagEnd:r,end:i})=>i===r?"":d.slice(r,d.lastIndexOf("<",i-1));function V(d,r){const i=m(d,r,"val")?.value.replaceAll("]]>","]]&gt;"),e=E(d,r);if(i===void 0||e.trim()!==""&&e!==i)return;const a=`<Str sr="${r.sr??""}" ve="${m(d,r,"ve")?.value??"3"}"`;return h(r,i===""?`${a}/>`:`${a}>${i}</Str>`)}function x(d,r){const i=new Set([m(d,r,"val")?.value.trim(),E(d,r).trim()].filter(Boolean)),[e=""]=i;if(i.size!==1||e.includes("<"))return;const a=`<Int sr="${r.sr??""}"`;return/^-?\d+$/.test(e)?h(r,`${a} val="${e}"/>`):e.startsWith("%")?h(r,`${a}><var>${e}</var></Int>`):void 0}function G(d,r){return new RegExp("^\\p{L}[\\p{L}\\p{N}_]*(?:\\([^()<]*\\))?$","u").test(E(d,r))?[T(r.tagEnd,"%")]:void 0}}),6207:((Z,F,f)=>{f.d(F,{we:()=>Se,EE:()=>Q,yb:()=>le,KD:()=>ne,WO:()=>q,q0:()=>A,Tv:()=>H,yV:()=>W,Vb:()=>K,Jb:()=>se,Go:()=>U,u:()=>s,Gg:()=>re});var b=f(2020),m=f(6436),T=f(6419),n=f(6291);const h=String.raw`[ \t\r\n]*`,M=String.raw`[A-Za-z_][\w.:-]*`,S=String.raw`[\w.-]*`,I=new RegExp(`<TaskerData sr="" dvi="1" tv="(${S})">`,"y"),E=new RegExp(`${h}<(?:(${M})(?: sr="(${S})")?(?: ve="${S}")?(?: val="(${S})")?(?:(/)>|>(?:([^<]*)</\\1>)?)|/${M}>)`,"y"),V=new RegExp(`${h}$`,"y"),x={"&amp;":"&","&lt;":"<","&gt;":">","&quot;":'"',"&apos;":"'"},G=/[^\t\n -%'-=?-\ud7ff]/,d=/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]|&(?!(?:amp|lt|gt|quot|apos);)|\]\]>/u;function r(t){return G.test(t)?d.test(t)?void 0:t.replace(/&\w+;|\r\n?/g,o=>x[o]??`
`):t}function i(t,o,l){return t.lastIndex=l,t.exec(o)}function e(t){const o=i(I,t,0)?.[1];if(o===void 0)return;let l=I.lastIndex;const c={name:"TaskerData",sr:"",val:void 0,start:0,tagEnd:l,end:l,text:"",children:n.IX},g=[];for(let p=c;p;){const C=i(E,t,l);if(!C||g.length+1>=T.lr)return;const N=t.indexOf("<",l),{1:P,2:k,3:L,4:z,5:j}=C;if(l=E.lastIndex,P===void 0){if(!(l-N===p.name.length+3&&t.startsWith(p.name,N+2))||p.children===n.IX)return;p.end=l,p=g.pop();continue}const Y=j?r(j):"";if(Y===void 0)return;const oe=j===void 0?l:l-j.length-P.length-3,J={name:P,sr:k,val:L,start:N,tagEnd:oe,end:l,text:Y,children:n.IX};(0,n.NI)(p,J),z===void 0&&j===void 0&&(g.push(p),p=J)}return i(V,t,l)?{text:t,root:c,rootAttributes:{sr:"",dvi:"1",tv:o},lateSr:[]}:void 0}var a=f(9800),u=f(3567),O=f(9418),B=f(9687);const y=/&#(5[56]\d{3}|x[dD][89abAB]\w\w);&#(5[67]\d{3}|x[dD][c-fC-F]\w\w);/g;function w(t){return t.replace(y,(o,l,c)=>{const g=String.fromCharCode(+`0${l}`,+`0${c}`).codePointAt(0)??0;return g>65535?`&#${String(g).padStart(o.length-3,"0")};`:o})}class R extends Error{problem;constructor(o){super(),this.problem=o}}function v(t,o,l,c,g){const p=t.slice(l,c),C=p.search(/&(?!#\d{1,16};|#x[\da-fA-F]{1,16};|(?:amp|lt|gt|quot|apos);)/);if(C!==-1&&/entity|unclosed|unexpected end/.test(o)&&!/<!(?:--|\[CDATA)/.test(p.slice(0,C))){const[L]=/^&[\w.-]{1,40};/.exec(p.slice(C))??[],z=L?`the entity ${(0,b.hD)(L)} is not built in, and entities are never expanded`:"a bare & must be written &amp;";return(0,B.R8)(`not well-formed XML: ${z}`,l+C)}let N=(0,b.dh)(o.replace(/\.$/,""),120);o.startsWith("unexpected close tag")&&g&&(N=`this closing tag does not match <${(0,b.dh)(g.name,60)}>`),o.startsWith("unclosed tag")&&g&&(N=`the file ends before <${(0,b.dh)(g.name,60)}> is closed`);const P=t.slice(0,c).trimEnd().length-1,k=o.includes("outside of root")?l+Math.max(0,p.search(/\S/)):P;return(0,B.R8)(`not well-formed XML: ${N}`,Math.max(0,k))}function D(t){const o=new a.wT({xmlns:!1,position:!1}),l=[],c=[];let g,p,C,N=0;o.on("opentag",({name:k,attributes:L})=>{const z=N=o.position,j=t.lastIndexOf("<",z-1),{sr:Y,val:oe}=L,J={name:k,sr:Y,val:oe,start:j,tagEnd:z,end:z,text:"",children:n.IX};if(Y!==void 0&&!t.startsWith(" sr=",j+k.length+1)&&Object.keys(L)[0]!=="sr"&&c.push(J),p?(p.text=p.text.trim(),(0,n.NI)(p,J)):g={root:J,rootAttributes:L},l.push(p=J)>T.lr)throw new R((0,B.DI)(j))}),o.on("closetag",()=>{C=l.pop(),C&&(C.end=N=o.position),p=l[l.length-1]});const P=k=>{p?.children===n.IX&&(p.text+=k)};o.on("text",P),o.on("cdata",k=>{P(k),N=o.position}),o.on("error",({message:k})=>{const L=k.startsWith("unexpected close tag")?C:p;throw new R((0,O.aF)(t)??(0,O.sl)(t)??v(t,k,N,Math.min(o.position,t.length),L))});try{o.write(w(t)).close()}catch(k){if(k instanceof R)return{problem:k.problem};throw k}return g?{text:t,...g,lateSr:c}:{problem:{rule:u.h.empty,message:"the file has no element"}}}var $=f(6313),X=f(2242);const _=48;function U({sr:t},o){if(!t?.startsWith(o)||t.length===o.length)return;let l=0;for(let c=o.length;c<t.length;c+=1){const g=t.charCodeAt(c)-_;if(g<0||g>9)return;l=l*10+g}return l}const W=t=>U(t,"arg")!==void 0;function Q({element:t},o){const l=`arg${o}`;return t.children.find(c=>c.sr===l)}const te=new Set(["App","Day","Event","Loc","State","Time"]),q=t=>t.children.filter(o=>te.has(o.name)),K=t=>(0,n.ix)(t,"nme")??(0,n.ix)(t,"name")??"";function re(t){const o=(0,n.ix)(t,"id")??"";return`${t.name} ${K(t)?(0,b.hD)(K(t)):/^-?\d+$/.test(o)?o:"with no name"}`}function ne({projects:t,profiles:o,scenes:l,tasks:c}){return Object.entries({project:t,profile:o,scene:l,task:c}).flatMap(([p,{length:C}])=>C>0?(0,b.LS)(C,p):[]).join(", ")}function s({spec:t,code:o,isPlugin:l}){return l?"Plugin":t?.name??(o===void 0?"no code":`code ${o}`)}function A(t){const{kind:o,number:l,owner:c}=t;return`${o} ${l} (${s(t)})${c?` of ${re(c)}`:""}`}const H=({sr:t})=>t===void 0?"no sr":`sr=${(0,b.hD)(t)}`;function ee(t,o,l){const c=t.name,g=(0,n.ix)(t,"code")??"",p=/^-?\d{1,15}$/.test(g)?Number(g):void 0,C=p!==void 0&&(p>9999||p===m.Sq.plugin&&(c!=="Event"||t.children.some(W)));return{kind:c,element:t,number:o,code:p,spec:p===void 0||C?void 0:(0,m.TE)(c,p),isPlugin:C,owner:l}}function ae(t,o){const l=(0,n.De)(t,"Action").map(c=>({action:c,order:U(c,"act")}));return l.every(({order:c})=>c!==void 0)&&l.sort((c,g)=>(c.order??0)-(g.order??0)),{element:t,actions:l.map(({action:c},g)=>ee(c,g+1,o?void 0:t))}}function ie(t){const{root:o,rootAttributes:l}=t,c=(0,n.De)(o,"Profile"),g=(0,n.De)(o,"Task").map((P,k,L)=>ae(P,L.length===1)),p=c.flatMap(P=>q(P).flatMap((k,L)=>k.name==="Event"||k.name==="State"?ee(k,L+1,P):[])),[,C,N]=/^(\d+)\.(\d+)/.exec(l.tv??"")??[];return{...t,tasks:g,profiles:c,projects:(0,n.De)(o,"Project"),scenes:(0,n.De)(o,"Scene"),triggers:p,steps:p.concat(g.flatMap(({actions:P})=>P)),version:C===void 0?void 0:[Number(C),Number(N)]}}function se(t){if("problem"in t)return t;const{text:o}=t,l=$.TASKER_RULES.notAnExport;if((0,X.SX)(o)?.toLowerCase()==="html"||/^\s*<!doctype html/i.test(o))return{problem:{rule:l,message:"this is a saved HTML page, not a Tasker export",recovery:"Download the raw file again, not the page that shows it, and save it as {file}."}};const g=e(o)??D(o);if("problem"in g)return g;const{name:p,start:C,tagEnd:N}=g.root;return p==="TaskerData"?ie(g):{problem:{rule:l,message:`the root is <${(0,b.dh)(p,60)}>; expected <TaskerData>`,at:{start:C,end:N}}}}function le({element:t}){const o=(0,n.jf)(t,"ConditionList");return o?(0,n.De)(o,"Condition").sort((l,c)=>(U(l,"c")??0)-(U(c,"c")??0)):(0,n.jf)(t,"op")?[t]:[]}const Se=["eq","neq","~","!~","~R","!~R","<",">","=","!=","Even","Odd","Set","!Set"]}),6313:((Z,F,f)=>{f.r(F),f.d(F,{TASKER_RULES:()=>ne});var b=f(1961);const m=(s,A)=>`<Str sr="arg${s}" ve="3">${A}</Str>`,T=(s,A)=>`<Int sr="arg${s}" val="${A}"/>`,n=(s,...A)=>`<code>${s}</code>${A.join("")}`,h=(s="Hi")=>n(548,m(0,s)),M=(s,A="1")=>n(547,m(0,s),m(1,A)),S=(s=0,A=2,H="<rhs>A*</rhs>")=>`<Condition sr="c${s}"><lhs>%name</lhs><op>${A}</op>${H}</Condition>`,I=(s=S())=>n(37,`<ConditionList sr="if">${s}</ConditionList>`),E=s=>s.map((A,H)=>`<Action sr="act${H}">${A}</Action>`).join(`
`),V=(s=1,A=E([h()]))=>`<Task sr="task${s}"><id>${s}</id><nme>Task ${s}</nme>
${A}
</Task>`,x=(s='<mid0>1</mid0><Event sr="con0"><code>208</code></Event>')=>`<Profile sr="prof9"><id>9</id>${s}</Profile>`,G=s=>`<Project sr="proj0"><name>Home</name><tids>${s}</tids></Project>`,d='<TaskerData sr="" dvi="1" tv="6.3.13">',r=(s,A,H,ee=d)=>(0,b.V)(s,`${ee}
${H}
</TaskerData>
`,A),i=s=>r("a.tsk.xml",s,V(1,s)),e=(...s)=>i(E(s)),a=s=>r("a.tsk.xml",s,`${s}</Task>`),u=s=>r("a.prf.xml",x(s),x(s)+V()),O=s=>r("a.prj.xml",`Perform Task "${s}", in a project with "Task 1"`,G("1")+V(1,E([n(130,m(0,s))]))),B=(s,A,H)=>r("a.prj.xml",H,G(s)+V(1)+V(A)),y=()=>e(h()),w=()=>e(n(548,m(0,"Hi"),T(1,0))),R=(s,A)=>i(`<Action sr="${s}">${h()}</Action>
<Action sr="${A}">${h()}</Action>`),v="copy it from an export that Tasker made",D={numbering:{id:"tasker/action-numbering",severity:"error",reason:"Tasker reads act0, act1 and so on. Actions after a gap are lost.",recovery:'Number the actions in {file} from sr="act0", in run order, with no gap.',bad:()=>R("act0","act2"),good:()=>R("act0","act1")},missingCode:{id:"tasker/missing-code",severity:"error",reason:"The numeric code alone decides what an action, event or state is.",recovery:`Give it a numeric <code> in {file}: ${v}.`,bad:()=>e(n("Flash",m(0,"Hi"))),good:y},unknownCode:{id:"tasker/unknown-code",severity:"error",reason:"A code that Tasker does not have was guessed. It is only a warning when the export is from a Tasker newer than the catalog.",recovery:`Correct the code in {file}: ${v}. If it is real, add it to tasker.allowCodes in .handoff-gate.json.`,bad:()=>e(n(9548,m(0,"Hi"))),good:y},nestedAction:{id:"tasker/nested-action",severity:"error",reason:"A task is a flat list. A block's actions stand between If and End If, not inside the If.",recovery:"Move the nested actions in {file} up into the Task, and renumber them.",bad:()=>e(`${I()}
  <Action sr="act0">${h()}</Action>`,n(38)),good:()=>e(I(),h(),n(38))},labelMismatch:{id:"tasker/label-mismatch",severity:"warning",reason:"Tasker runs the code and ignores the label, so a guessed code runs something else. Code 406 is Delete File.",recovery:"Check which action is meant, and correct the code or the label in {file}.",bad:()=>e(n(406,"<label>Get GPS Location</label>",m(0,"gps"))),good:()=>e(n(406,"<label>Delete the cache</label>",m(0,"cache.txt")))},argumentType:{id:"tasker/argument-type",severity:"error",reason:"Each argument has one element type. A mismatch usually means that the code, or the order of arguments, was guessed.",recovery:"Check that the code in {file} is the action that you mean, and give each argument the element that the finding names.",bad:()=>e(n(548,m(0,"Hi"),m(1,"0"))),good:w},noArguments:{id:"tasker/no-arguments",severity:"error",reason:"An export may leave out later arguments, but never all of them.",recovery:'Add its arguments in {file}, numbered from sr="arg0".',bad:()=>e(n(548)),good:y},strValue:{id:"tasker/str-value",severity:"error",reason:"A Str holds its value as text. A val attribute or a child element is not read.",recovery:"Write the value in {file} as the text of the <Str>.",bad:()=>e(n(548,'<Str sr="arg0" ve="3" val="Hi"/>')),good:y},intValue:{id:"tasker/int-value",severity:"error",reason:"An Int holds a whole number in val, or a variable in a var child.",recovery:'Write the value in {file} as <Int val="0"/>, with a whole number; a switch is 0 or 1.',bad:()=>e(n(548,m(0,"Hi"),'<Int sr="arg1">0</Int>')),good:w},pluginLayout:{id:"tasker/plugin-layout",severity:"error",reason:"A plugin's arguments start with its settings in a Bundle, then its package and its activity.",recovery:`Replace the plugin step in {file}: set it up on a device and ${v}.`,bad:()=>e(n(1e3,m(0,"com.example"))),good:()=>e(n(1e3,'<Bundle sr="arg0"/>',m(1,"com.example"),m(2,"Edit")))},argumentIndex:{id:"tasker/argument-index",severity:"warning",reason:"Devices number arguments from arg0 with no gap. One past the catalog may be from a newer Tasker, or a guess.",recovery:"Compare the arguments in {file} with an export that Tasker made.",bad:()=>e(n(548,m(0,"Hi"),T(2,0))),good:w}},$=()=>a('<Task sr="task1"><id>1</id>'),X=()=>r("a.tsk.xml",d,V()),_=(s,A)=>i(`<Action sr="${s}">${h()}</Action>
<Action sr="${A}">${h()}</Action>`),U={notAnExport:{id:"tasker/not-an-export",severity:"critical",reason:"Tasker imports only XML whose root is TaskerData. A saved web page is the usual impostor.",recovery:`Export {file} from Tasker again, or wrap its content in ${d}.`,bad:()=>(0,b.V)("a.tsk.xml","<html><body>a.tsk.xml</body></html>"),good:X},rootAttribute:{id:"tasker/root-attribute",severity:"error",reason:'Every device export has sr="", dvi="1" and the version of Tasker in tv.',recovery:`Make the root of {file} ${d}, with your version of Tasker.`,bad:()=>r("a.tsk.xml",'<TaskerData sr="">',V(),'<TaskerData sr="">'),good:X},suffix:{id:"tasker/suffix",severity:"error",reason:"Tasker's import menus list files by suffix: .tsk.xml for exactly one task, .prf.xml, .prj.xml and .scn.xml.",recovery:"Rename {file} to the suffix that its content needs.",bad:()=>r("a.task.xml","one Task in a.task.xml",V()),good:()=>r("a.tsk.xml","one Task in a.tsk.xml",V())},plainXml:{id:"tasker/plain-xml",severity:"warning",reason:"Only a full backup is imported from plain .xml. A profile, project or scene needs its own suffix.",recovery:"Rename {file} to the suffix that its content needs.",bad:()=>r("a.xml","a Profile in a.xml",x()+V()),good:()=>r("a.prf.xml","a Profile in a.prf.xml",x()+V())},misplaced:{id:"tasker/misplaced-element",severity:"error",reason:"Tasks, profiles and projects stand side by side in TaskerData, and names are case-sensitive.",recovery:"Correct the name or the place of that element in {file}.",bad:()=>r("a.prj.xml","<Project>\u2026 <Task/> </Project>",`<Project sr="proj0"><name>Home</name>${V()}</Project>`),good:()=>r("a.prj.xml","<Project>\u2026</Project> <Task/>",G("1")+V())},missingId:{id:"tasker/missing-id",severity:"error",reason:"Profiles and projects refer to tasks and profiles by a numeric id.",recovery:"Give it an <id> in {file} with the number in its sr.",bad:()=>a('<Task sr="task1">'),good:$},srMismatch:{id:"tasker/sr-mismatch",severity:"error",reason:"A task's sr is task and its id, a profile's is prof and its id, and an exported project's is proj0.",recovery:"Make the sr in {file} match the id.",bad:()=>a('<Task sr="task9"><id>1</id>'),good:$},duplicateId:{id:"tasker/duplicate-id",severity:"error",reason:"Two tasks, or two profiles, with one id cannot be told apart.",recovery:"Give one of them an unused id in {file}, and change its sr and what refers to it.",bad:()=>B("1",1,"two Tasks with <id>1</id>"),good:()=>B("1,2",2,"<id>1</id> and <id>2</id>")},duplicateSr:{id:"tasker/duplicate-sr",severity:"error",reason:"Tasker finds children by sr, so only one of two with the same sr is kept.",recovery:"Number the elements in {file} from 0, in the order that you mean, so that no sr is repeated.",bad:()=>_("act0","act0"),good:()=>_("act0","act1")},srNotFirst:{id:"tasker/sr-not-first",severity:"error",reason:"The import stops at an element whose first attribute is not sr.",recovery:"Move sr to the front of the tag in {file}.",bad:()=>i(`<Action ve="7" sr="act0">${h()}</Action>`),good:()=>i(`<Action sr="act0" ve="7">${h()}</Action>`)}},W=()=>e(I(),n(38)),Q={unmatchedBlock:{id:"tasker/unmatched-block",severity:"error",reason:"Else (43) and End If (38) need an open If (37), End For (40) needs an open For (39), and blocks do not cross.",recovery:"Close each block in {file} in the reverse of the order in which it was opened. If is 37, Else 43, End If 38, For 39 and End For 40.",bad:()=>e(h(),n(38)),good:W},unclosedBlock:{id:"tasker/unclosed-block",severity:"warning",reason:"Tasker accepts an If or For with no end, and takes the rest of the task as its body.",recovery:"Add End If (38) or End For (40) in {file} where the block should end.",bad:()=>e(I(),h()),good:W},missingCondition:{id:"tasker/missing-condition",severity:"error",reason:"An If keeps its test in a ConditionList, not in arguments.",recovery:'Give the If in {file} a <ConditionList sr="if"> that holds a <Condition sr="c0"> with <lhs>, <op> and <rhs>.',bad:()=>e(n(37),n(38)),good:W},operator:{id:"tasker/operator",severity:"error",reason:"A condition's op is a number from 0 to 13.",recovery:"Set <op> in {file} to 0 equals, 1 differs, 2 matches, 3 does not match, 4 or 5 the same for a regex, 6 less, 7 greater, 8 or 9 numerically equal or not, 10 even, 11 odd, 12 set, or 13 not set.",bad:()=>e(I(S(0,42)),n(38)),good:W},connectives:{id:"tasker/connectives",severity:"error",reason:"Each two conditions are joined by one bool0, bool1 and so on.",recovery:"Give the ConditionList in {file} one <boolN> holding And or Or between each two conditions.",bad:()=>e(I(S(0)+S(1)),n(38)),good:()=>e(I(`<bool0>Or</bool0>${S(0)}${S(1)}`),n(38))},missingRhs:{id:"tasker/missing-rhs",severity:"warning",reason:"Devices write lhs and rhs in every condition, even for Set and Not Set.",recovery:"Give the condition in {file} both <lhs> and <rhs>; <rhs> may be empty.",bad:()=>e(I(S(0,12,"")),n(38)),good:()=>e(I(S(0,12,"<rhs></rhs>")),n(38))},gotoTarget:{id:"tasker/goto-target",severity:"warning",reason:"A Goto to a number or label that the task lacks fails when it is reached.",recovery:"Point the Goto in {file} at an action that exists.",bad:()=>e(n(135,T(0,0),T(1,5))),good:()=>e(n(135,T(0,0),T(1,2)),h())}},te={missingReference:{id:"tasker/missing-reference",severity:"error",reason:"An export carries every task, profile and scene that mid0, mid1, tids, pids and scenes name.",recovery:"Add what is named to {file}, or correct the reference.",bad:()=>u('<mid0>5</mid0><Event sr="con0"><code>208</code></Event>'),good:()=>u()},incompleteProfile:{id:"tasker/incomplete-profile",severity:"error",reason:"A profile needs a task, and at least one context numbered con0, con1 and so on.",recovery:'Give the profile in {file} a task in <mid0>, and contexts numbered from sr="con0".',bad:()=>u("<mid0>1</mid0>"),good:()=>u()},performTarget:{id:"tasker/perform-task-target",severity:"warning",reason:"A project that runs a task which it does not carry works only where that task already exists.",recovery:"Add the task to the project in {file}, or correct its name.",bad:()=>O("Task 2"),good:()=>O("Task 1")},unlistedMember:{id:"tasker/unlisted-member",severity:"warning",reason:"A task or profile that tids or pids omits does not show in the project's tab.",recovery:"Add its id to the project's <tids> or <pids> in {file}.",bad:()=>B("1",2,"<tids>1</tids>, with tasks 1 and 2"),good:()=>B("1,2",2,"<tids>1,2</tids>")}},q=()=>e(M("%count")),K=s=>e(M("%firstName","Ada"),h(s)),ne={...U,...D,...{variablePrefix:{id:"tasker/variable-prefix",severity:"error",reason:"An argument that names a variable needs its %.",recovery:"Write a variable name that starts with % there in {file}.",bad:()=>e(M("count")),good:q},bareVariable:{id:"tasker/bare-variable",severity:"error",reason:"Without its %, a variable's name is plain text, and the name is used in place of the value.",recovery:"Put % before each variable name in that value in {file}.",bad:()=>K("firstName"),good:()=>K("%firstName")},bareVariableInText:{id:"tasker/bare-variable-in-text",severity:"warning",reason:"A camelCase name that the task sets, inside longer text, has probably lost its %.",recovery:"Put % before the name in {file} if its value is meant.",bad:()=>K("Hello firstName"),good:()=>K("Hello %firstName")},variableName:{id:"tasker/variable-name",severity:"warning",reason:"Tasker asks for names of three characters or more that do not start with a digit or have _ at either end.",recovery:"Rename the variable throughout {file}.",bad:()=>e(M("%n")),good:q}},...Q,...te}}),6291:((Z,F,f)=>{f.d(F,{De:()=>T,IX:()=>h,NI:()=>M,cO:()=>b,ix:()=>n,jf:()=>m});const b=({start:S,tagEnd:I})=>({start:S,end:I}),m=(S,I)=>S.children.find(E=>E.name===I),T=(S,I)=>S.children.filter(E=>E.name===I),n=(S,I)=>m(S,I)?.text.trim(),h=[];function M(S,I){S.children===h?S.children=[I]:S.children.push(I)}})};
