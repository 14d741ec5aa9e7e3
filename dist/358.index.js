"use strict";exports.id=358,exports.ids=[358],exports.modules={6395:((z,x,s)=>{s.d(x,{c:()=>M,w:()=>V});const D={"Action 47 Display As":["Overlay","Overlay, Blocking","Overlay, Blocking, Full Window","Dialog","Dialog, Dim Behind Heavy","Dialog, Dim Behind","Activity"],"Action 51 Position":["Replace Existing","Start","End"],"Action 57 Orientation":["All","Portrait","Landscape"],"Action 58 Orientation":["All","Portrait","Landscape"],"Action 65 Set":["False","True","Toggle"],"Action 119 Mode":["Point","StreetView","Navigate To"],"Action 135 Type":["Action Number","Action Label","Top of Loop","End of Loop","End of If"],"Action 159 Set":["Off","On","Toggle"],"Action 173 Mode":["Allow All","Allow","Deny All","Deny"],"Action 175 Mode":["Normal","Battery Saver","Toggle"],"Action 192 Type":["Alarm","Notification","Ringer"],"Action 235 Type":["Global","Secure","System"],"Action 312 Mode":["No Interruptions","Priority","Allow All","Alarms","Custom","Query"],"Action 318 Mode":["Off","Portrait","Portrait Reverse","Landscape","Landscape Reverse"],"Action 339 Method":["GET","POST","HEAD","PUT","PATCH","DELETE","OPTIONS","TRACE"],"Action 340 Action":["Connect","Disconnect","Pair","Unpair"],"Action 342 Type":["Parent Dir","Modified","Name","Size","Type","Exists","MD5","Base 64"],"Action 369 Type":["Remove Duplicates","Reverse","Rotate Left","Rotate Right","Shuffle","Sort Alpha"],"Action 378 Mode":["Select Single Item","Multiple Choices"],"Action 391 Action":["Show/Update","Dismiss"],"Action 391 Type":["Animation","Progress Bar"],"Action 393 Merge Type":["Simple","Format"],"Action 394 Input Type":["Custom","Now","Milliseconds Since Epoch","Seconds Since Epoch","ISO 8601"],"Action 394 Output Offset Type":["None","Seconds","Minutes","Hours","Days"],"Action 396 Type":["Simple","Regex"],"Action 426 Action":["Disconnect","Reassociate","Reconnect"],"Action 443 Cmd":["Next","Pause","Previous","Toggle Pause","Stop","Play","Rewind","Fast Forward"],"Action 512 Set":["Expanded","Collapsed"],"Action 523 LED Colour":["Red","Green","Blue","Yellow","Turquoise","Purple","Orange","Pink","White"],"Action 877 Cat":["None","Default","Alt","Browsable","Car Dock","Desk Dock","Home","Info","Launcher"],"Action 877 Target":["Broadcast Receiver","Activity","Service"],"Action 901 Source":["GPS","Net","Any"],"Action 903 Language Model":["Free Form","Web Search"],"Action 905 Mode":["Off","Device Only","Battery Saving","High Accuracy"],"Action 906 Mode":["Off","Hide Status Bar","Hide Navigation Bar","Hide Both","Toggle Last"],"Event 7 Type":["Any","MMS","SMS"],"Event 461 New Only":["Off","On"],"Event 2075 Type":["Global","Secure","System"],"Event 2079 Type":["Volume Up","Volume Down","Volume Up Or Down"],"Event 3001 Axis":["Left-Right","Up-Down","Backwards-Forwards"],"Event 3050 User Variables Only":["Off","On"],"Event 3060 User Variables Only":["Off","On"],"State 2 Status":["Off","On"],"State 10 Source":["Any","AC","USB","Wireless","Other"],"State 30 Type":["Any","Mic","No Mic"],"State 40 Type":["Incoming","Outgoing","Any"],"State 120 Is":["Face Up","Face Down","Standing Up","Upside Down","Left Side","Right Side"],"State 122 Is":["Portrait","Landscape"],"State 123 Is":["Off","On"],"State 160 Active":["Yes","No","Any"],"State 186 Type":["Global","Secure","System"]},p=["Call","System","Ringer","Media","Alarm","Notification"];function M(C,u,v){const a=D[`${C} ${v}`];return a||(u==="Bool"?v==="Set"?["Off","On","Toggle"]:["Off","On"]:u==="Int"&&v==="Stream"?p:void 0)}const V=["eq","neq","~","!~","~R","!~R","<",">","=","!=","Even","Odd","Set","!Set"]}),8298:((z,x,s)=>{s.d(x,{$i:()=>u,Sq:()=>a,wl:()=>v,xK:()=>S,Bk:()=>O,y6:()=>r,TE:()=>h});var D=s(9305);const p=`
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
`;var M=s(6395);const V=`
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
`,C=`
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
1000 Plugin | Bundle Configuration | Str Package | Str Activity
`,u=[6,7],v=5,a={waitUntil:35,if:37,endIf:38,for:39,endFor:40,else:43,javaScriptlet:129,performTask:130,goto:135,stop:137,editTask:142,anchor:300,arrayClear:357,variableSet:547,flash:548,variableClear:549,menu:551,plugin:1e3},S=165,A={Action:p,Event:V,State:C};function F(n){const i=n.indexOf(" ");return[n.slice(0,i),n.slice(i+1)]}function $(n,i){const[f,N]=F(n),[w="",W]=f.split("/"),[H,K]=[w==="Bool",w==="Var"];return{name:N,element:H?"Int":K?"Str":w,formerElement:W,isSwitch:H,namesVariable:K,choices:(0,M.c)(i,w,N)}}function l(n,i){const[f="",...N]=i.split(" | "),[w,W]=F(f),H=N[0]==="?"?void 0:N.map(K=>$(K,`${n} ${w}`));return{kind:n,code:Number(w),name:W,args:H}}const I={Action:new Map,Event:new Map,State:new Map};function h(n,i){if(!I[n].has(i)){const f=A[n],N=f.indexOf(`
${i} `)+1;I[n].set(i,N>0?l(n,f.slice(N,f.indexOf(`
`,N))):void 0)}return I[n].get(i)}const O=(0,D.RZ)(()=>[...p.matchAll(/^(\d+) ([^|\n(][^|\n]*)/gm)].map(([,n,i=""])=>({code:Number(n),name:i.trim()}))),r=()=>["Action","Event","State"].flatMap(n=>A[n].trim().split(`
`).map(i=>l(n,i)))}),9556:((z,x,s)=>{s.d(x,{L:()=>S,c:()=>$});var D=s(9305),p=s(8298);const M=l=>l.toLowerCase().replace(/\([^()]*\)|\bv\d\b/g,"").split(/[^a-z0-9\u00c0-\uffff]+/).filter(Boolean),V=48,C=2,u=/^turn (?:on|off)$/,v=(0,D.RZ)(()=>new Map((0,p.Bk)().map(l=>[M(l.name).join(" "),l]))),a=l=>l.length>V?void 0:v().get(M(l).join(" "));function S(l){if(l.length>V)return;const I=M(l);let h=[I];for(let r=0;r<C&&I.length<=6;r+=1){const n=h.filter(i=>i.length===I.length-r&&i.length>2);h=h.concat(n.flatMap(i=>i.map((f,N)=>i.toSpliced(N,1))))}return h.map(r=>r.join(" ")).filter((r,n)=>n===0||!u.test(r)).map(r=>v().get(r)).find(Boolean)}const A=new Set([p.Sq.anchor,p.Sq.performTask]),F=new Set([37,38,39,40,43,123,126,129,131,135,137,235,245,474,547,548,664,877]);function $(l,I){if(A.has(I.code))return;const h=a(l),O=F.has(I.code)?h:S(l);if(!O||O.code===I.code)return;const[r,n]=[M(I.name),M(l)],i=r.some(f=>n.includes(f));return n.length===1?l===O.name&&!i?O:void 0:(h?r.join()===n.join():i)?void 0:O}}),7615:((z,x,s)=>{s.d(x,{IL:()=>T,Qc:()=>R,pH:()=>E});var D=s(9109),p=s(8298),M=s(599),V=s(1022),C=s(8383),u=s(1449),v=s(6395);function a(t){return t.children.flatMap(e=>{if(/-type$|\.RELEVANT_VARIABLES$|^(?:cdate|edate)$/.test(e.name))return[];if(e.children.length>0)return a(e);const o=e.val??e.text;return o===""?[]:`${e.sr??e.name.slice(e.name.lastIndexOf(".")+1)}=${o}`})}function S(t){if(t.children.length===0)return t.val??t.text;const[e,o]=[(0,u.ix)(t,"label"),(0,u.ix)(t,"appPkg")];return e&&o?`${e} (${[o,(0,u.ix)(t,"appClass")].filter(Boolean).join("/")})`:(0,u.ix)(t,"var")??a(t).join(`
`)}function A(t){const e=(0,u.jf)(t.element,"ConditionList"),o=new Map(e?.children.map(({name:g,text:y})=>[g,y]));return(0,C.yb)(t).map((g,y)=>{const P=(0,u.ix)(g,"op")??"",b=v.w[Number(P)]??`op ${P}`,U=/Even|Odd|Set/.test(b)?"":` ${(0,u.ix)(g,"rhs")??""}`;return`${y>0?`${o.get(`bool${y-1}`)??"?"} `:""}${(0,u.ix)(g,"lhs")??""} ${b}${U}`}).join(" ")}const F=({isSwitch:t,name:e},o)=>t&&!/^(?:Set|Enabled?)$/.test(e)&&o.spec?.args?.length!==1;function $(t){const e=t.isPlugin?(0,p.TE)("Action",p.Sq.plugin)?.args:t.spec?.args,o=(0,C.aX)(t).sort((P,b)=>P.index-b.index),d=!o.some(C.Ke),g=o.flatMap(({index:P,element:b})=>{const U=d?e?.[P]:void 0,k=S(b);if(k===""||k==="0"&&U&&F(U,t))return[];const B=/^\d+$/.test(k)?U?.choices?.[Number(k)]:void 0;return`${U?.name??`arg${P}`}: ${B??k}`}),y=(0,u.De)(t.element,"ListElementItem");return g.concat(y.map(P=>`${P.sr??"item"}: ${S(P)}`))}const l=["","Sun","Mon","Tue","Wed","Thu","Fri","Sat"],I=["Jan","Feb","Mar","Apr","May","Jun","Jul","Aug","Sep","Oct","Nov","Dec"],h={1:"h",2:"m"},O=(t,e)=>t.children.filter(({name:o})=>o.replace(/\d+$/,"")===e).map(({text:o})=>o.trim());function r(t,e,o){const[d,g="0"]=[(0,u.ix)(t,e),(0,u.ix)(t,o)];return d&&d!=="-1"?`${d.padStart(2,"0")}:${g.padStart(2,"0")}`:void 0}function n(t){const e=(0,u.ix)(t,"fromvar")??r(t,"fh","fm"),o=(0,u.ix)(t,"tovar")??r(t,"th","tm"),[d,g]=[h[(0,u.ix)(t,"rep")??""],(0,u.ix)(t,"repval")],y=d&&g&&`every ${g}${d}`;return e===o&&!y?[e]:[e&&`from ${e}`,y,o&&`till ${o}`]}function i(t){const e=(g,y=[])=>O(t,g).map(P=>y[Number(P)]??P).join(", "),[o,d]=[e("mday"),e("mnth",I)];return[e("wday",l),o&&`day ${o} of the month`,d&&`in ${d}`]}function f(t){const e=O(t,"label"),o=O(t,"pkg").map((g,y)=>e[y]?`${e[y]} (${g})`:g),d=(0,u.ix)(t,"flags");return o.length>0?[o.join(", "),d?`flags=${d}`:""]:[]}const N={Time:n,Day:i,App:f};function w(t){const e=N[t.name]?.(t).filter(Boolean).join(" ");return e?`${t.name}: ${e}${(0,u.ix)(t,"pin")==="true"?" (inverted)":""}`:`${t.name}: ${a(t).join(" ")}`}const W="  ",H=20;function K(t,e,o=""){const{element:d,code:g}=t,y=A(t),P=(0,u.ix)(d,"label"),b=[o+(0,M.u)(t),y&&`${g===p.Sq.if?"":"If "}[ ${y} ]`,(0,u.ix)(d,"pin")==="true"&&"(inverted)",(0,C.d6)(t)&&"(disabled)",(0,u.ix)(d,"se")==="false"&&"(continues after an error)"],U=[...P?[`Label: ${P}`]:[],...$(t)],k=W.repeat(Math.min(e,H)),B=(L,G)=>(0,D.B)(L).split(/\r\n?|\n/).map((j,X)=>`${G}${X>0?W:""}${j}`);return[...B(b.filter(Boolean).join(" "),k),...U.flatMap(L=>B(L,k+W))].map((L,G)=>({number:G===0&&t.kind==="Action"?t.number:void 0,text:L}))}function J({actions:t}){let e=0;return t.flatMap(o=>{const{code:d}=o;(d===p.Sq.else||d===p.Sq.endIf||d===p.Sq.endFor)&&(e=Math.max(0,e-1));const g=K(o,e);return(d===p.Sq.if||d===p.Sq.for||d===p.Sq.else)&&(e+=1),g})}const Z=t=>({text:(0,D.B)(t).replace(/[\r\n]+/g," ")}),c=/^(?:Action|Img|Share|.*Element|id|nme|name|[ce]date|mdate|mid[01]|clp)$/;function m(t){const e=new Set((0,V.WO)(t)),o=a({...t,children:t.children.filter(d=>!c.test(d.name)&&!e.has(d))});return o.length>0?[Z(`Settings: ${o.join(" ")}`)]:[]}function E({projects:t,profiles:e,scenes:o,tasks:d,triggers:g}){const y=new Map(d.map(({element:B})=>[(0,u.ix)(B,"id"),(0,M.Gg)(B)])),P=new Map(g.map(B=>[B.element,B])),b=B=>[...(0,V.WO)(B).flatMap(L=>{const G=P.get(L);return G?K(G,0,`${G.kind}: `):Z(w(L))}),...Object.entries({mid0:"Enter",mid1:"Exit"}).flatMap(([L,G])=>{const j=(0,u.ix)(B,L);return j?Z(`${G}: ${y.get(j)??`Task ${j}`}`):[]})],U=B=>B.children.filter(({name:L})=>L.endsWith("Element")).map(L=>Z(`${L.name}: ${a(L).join(" ")}`)),k=(B,L)=>({title:(0,M.Gg)(B),lines:[...m(B),...L]});return[...t.map(B=>k(B,[])),...e.map(B=>k(B,b(B))),...o.map(B=>k(B,U(B))),...d.map(B=>k(B.element,J(B)))]}const T=({number:t,text:e})=>`${(t?`${t}.`:"").padStart(5)} ${e}`,R=t=>t.map(({title:e,lines:o})=>`${[e,...o.map(T)].join(`
`)}
`).join(`
`)}),599:((z,x,s)=>{s.d(x,{$t:()=>$,Gg:()=>C,KD:()=>u,Tv:()=>S,q0:()=>a,u:()=>v,v4:()=>A});var D=s(9305),p=s(816),M=s(6925),V=s(1022);function C(l){const I=(0,V.TH)(l);return`${l.name} ${(0,V.Vb)(l)?(0,M.hD)((0,V.Vb)(l)):/^-?\d+$/.test(I)?I:"with no name"}`}function u({projects:l,profiles:I,scenes:h,tasks:O}){return Object.entries({project:l,profile:I,scene:h,task:O}).flatMap(([n,{length:i}])=>i>0?(0,M.LS)(i,n):[]).join(", ")}function v({spec:l,code:I,isPlugin:h}){return h?"Plugin":l?.name??(I===void 0?"no code":`code ${I}`)}function a(l){const{kind:I,number:h,owner:O}=l;return`${I} ${h} (${v(l)})${O?` of ${C(O)}`:""}`}const S=({sr:l})=>l===void 0?"no sr":`sr=${(0,M.hD)(l)}`,A=({step:l,index:I,spec:h})=>`${a(l)}, argument ${h?`"${h.name}"`:`arg${I}`}`,F=(0,D.Pu)(({steps:l})=>l.map(I=>({start:I.element.start,step:I})).sort((I,h)=>I.start-h.start));function $(l,I){const h=F(l),O=h[(0,p.G$)(h,I)]?.step;return O&&I<O.element.end?`${a(O)}: `:""}}),1022:((z,x,s)=>{s.d(x,{Vf:()=>J,WO:()=>f,TH:()=>w,UX:()=>n,zD:()=>r,Vb:()=>N,Jb:()=>Z,P:()=>W});var D=s(6925),p=s(8298),M=s(1339),V=s(9800),C=s(817),u=s(3466),v=s(4842),a=s(1449);const S=new Set(["Action","Event","Profile","Project","Scene","State","Task"]),A=/&#(5[56]\d{3}|x[dD][89abAB]\w\w);&#(5[67]\d{3}|x[dD][c-fC-F]\w\w);/g;function F(c){return c.replace(A,(m,E,T)=>{const R=String.fromCharCode(+`0${E}`,+`0${T}`).codePointAt(0)??0;return R>65535?`&#${String(R).padStart(m.length-3,"0")};`:m})}class $ extends Error{problem;constructor(m){super(),this.problem=m}}const l=(c,m)=>new $((0,u.g$)(`the file has more ${c} than the limit of ${(0,D.zD)(m)}`));function I(c,m,E,T,R){const t=c.slice(E,T),e=t.search(/&(?!#\d{1,16};|#x[\da-fA-F]{1,16};|(?:amp|lt|gt|quot|apos);)/);if(e!==-1&&/entity|unclosed|unexpected end/.test(m)&&!/<!(?:--|\[CDATA)/.test(t.slice(0,e))){const[y]=/^&[\w.-]{1,40};/.exec(t.slice(e))??[],P=y?`the entity ${(0,D.hD)(y)} is not built in, and entities are never expanded`:"a bare & must be written &amp;";return(0,u.mf)(`not well-formed XML: ${P}`,E+e)}let o=(0,D.dh)(m.replace(/\.$/,""),120);m.startsWith("unexpected close tag")&&R&&(o=`this closing tag does not match <${(0,D.dh)(R.name,60)}>`),m.startsWith("unclosed tag")&&R&&(o=`the file ends before <${(0,D.dh)(R.name,60)}> is closed`);const d=c.slice(0,T).trimEnd().length-1,g=m.includes("outside of root")?E+Math.max(0,t.search(/\S/)):d;return(0,u.mf)(`not well-formed XML: ${o}`,Math.max(0,g))}function h(c){const m=new V.wT({xmlns:!1,position:!1}),E=[],T=[];let R,t,e,o=0,d=0,g=0,y;m.on("xmldecl",({encoding:b})=>y=b),m.on("opentag",({name:b,attributes:U})=>{if(++d>C.DU)throw l("elements",C.DU);if(S.has(b)&&++g>C.kz)throw l("actions, tasks and profiles",C.kz);const k=o=m.position,B=c.lastIndexOf("<",k-1),{sr:L,val:G}=U,j={name:b,sr:L,val:G,start:B,tagEnd:k,end:k,text:"",children:a.IX};if(L!==void 0&&!c.startsWith(" sr=",B+b.length+1)&&Object.keys(U)[0]!=="sr"&&T.push(j),t?(t.children===a.IX&&(t.text=t.text.trim()),(0,a.NI)(t,j)):R={root:j,rootAttributes:U},E.push(t=j)>C.lr)throw new $((0,u.DI)(B))}),m.on("closetag",()=>{e=E.pop(),e&&(e.end=o=m.position),t=E[E.length-1]});const P=b=>{t?.children===a.IX&&(t.text+=b)};m.on("text",P),m.on("cdata",b=>{P(b),o=m.position}),m.on("error",({message:b})=>{const U=b.startsWith("unexpected close tag")?e:t;throw new $((0,v.aF)(c)??(0,v.sl)(c)??I(c,b,o,Math.min(m.position,c.length),U))});try{m.write(F(c)).close()}catch(b){if(b instanceof $)return{problem:b.problem};throw b}return R?{text:c,declaredEncoding:y,...R,lateSr:T}:{problem:{ruleId:"file/empty",message:"the file has no element"}}}var O=s(8383);const r=({version:c})=>c!==void 0&&c[0]<p.wl;function n({version:[c,m]=[0,0]}){return c>p.$i[0]||c===p.$i[0]&&m>p.$i[1]}const i=new Set(["App","Day","Event","Loc","State","Time"]),f=c=>c.children.filter(m=>i.has(m.name)),N=c=>(0,a.ix)(c,"nme")??(0,a.ix)(c,"name")??"",w=c=>(0,a.ix)(c,"id")??"";function W({projects:c,profiles:m,scenes:E,tasks:T}){return c.length>0?"prj":m.length>0?"prf":E.length>0?"scn":T.length===1?"tsk":void 0}function H(c,m){const E=(0,a.De)(c,"Action").map(T=>({action:T,order:(0,O.Go)(T,"act")}));return E.every(({order:T})=>T!==void 0)&&E.sort((T,R)=>(T.order??0)-(R.order??0)),{element:c,actions:E.map(({action:T},R)=>(0,O.Cb)(T,R+1,m?void 0:c))}}function K(c){const{root:m,rootAttributes:E}=c,T=(0,a.De)(m,"Profile"),R=(0,a.De)(m,"Task").map((d,g,y)=>H(d,y.length===1)),t=T.flatMap(d=>f(d).flatMap((g,y)=>g.name==="Event"||g.name==="State"?(0,O.Cb)(g,y+1,d):[])),[,e,o]=/^(\d+)\.(\d+)/.exec(E.tv??"")??[];return{...c,tasks:R,profiles:T,projects:(0,a.De)(m,"Project"),scenes:(0,a.De)(m,"Scene"),triggers:t,steps:t.concat(R.flatMap(({actions:d})=>d)),version:e===void 0?void 0:[Number(e),Number(o)]}}const J="tasker/not-an-export";function Z({text:c,fault:m}){if(m)return{problem:m};if((0,M.SX)(c)?.toLowerCase()==="html"||/^\s*<!doctype html/i.test(c))return{problem:{ruleId:J,message:"this is a saved HTML page, not a Tasker export",recovery:"Download the raw file again, not the page that shows it, and save it as {file}."}};const E=h(c);if("problem"in E)return E;const{root:T}=E;if(T.name==="TaskerData")return K(E);const R=`the root is <${(0,D.dh)(T.name,60)}>; expected <TaskerData>`,t=!/tasker/i.test(T.name)&&[T,...T.children].every(({sr:e})=>e===void 0);return{problem:{ruleId:J,message:R,at:(0,a.cO)(T)},isForeign:t}}}),8383:((z,x,s)=>{s.d(x,{Cb:()=>I,EE:()=>v,Go:()=>V,Ke:()=>S,aX:()=>a,d6:()=>C,g2:()=>$,on:()=>A,xR:()=>O,yV:()=>u,yb:()=>h});var D=s(8298),p=s(1449);const M=48;function V({sr:r},n){if(!r?.startsWith(n)||r.length===n.length)return;let i=0;for(let f=n.length;f<r.length;f+=1){const N=r.charCodeAt(f)-M;if(N<0||N>9)return;i=i*10+N}return i}const C=({element:r})=>(0,p.ix)(r,"on")==="false",u=r=>V(r,"arg")!==void 0;function v({element:r},n){const i=`arg${n}`;return r.children.find(f=>f.sr===i)}function a(r){const n=[];for(const i of r.element.children){const f=V(i,"arg");f!==void 0&&n.push({step:r,index:f,element:i,spec:r.spec?.args?.[f]})}return n}const S=({element:r,spec:n})=>n!==void 0&&r.name!==n.element,A=r=>r.spec?.args?.some(({formerElement:n},i)=>n&&v(r,i)?.name===n)??!1,F=["Bundle","Str","Str"],$=r=>F.every((n,i)=>v(r,i)?.name===n);function l(r,n){return r===D.Sq.plugin?n.name!=="Event"||n.children.some(u):r>9999?!0:r>D.Sq.plugin&&!(0,D.TE)(n.name,r)&&$({element:n})}function I(r,n,i){const f=r.name,N=(0,p.ix)(r,"code")??"",w=/^-?\d{1,15}$/.test(N)?Number(N):void 0,W=w!==void 0&&l(w,r),H=w===void 0||W?void 0:(0,D.TE)(f,w);return{kind:f,element:r,number:n,code:w,spec:H,isPlugin:W,owner:i}}function h({element:r}){const n=(0,p.jf)(r,"ConditionList");return n?(0,p.De)(n,"Condition").sort((i,f)=>(V(i,"c")??0)-(V(f,"c")??0)):(0,p.jf)(r,"op")?[r]:[]}const O={number:"0",label:"1"}}),1449:((z,x,s)=>{s.d(x,{DG:()=>v,De:()=>M,IX:()=>C,NI:()=>u,cO:()=>D,ix:()=>V,jf:()=>p});const D=({start:a,tagEnd:S})=>({start:a,end:S}),p=(a,S)=>a.children.find(A=>A.name===S),M=(a,S)=>a.children.filter(A=>A.name===S),V=(a,S)=>p(a,S)?.text.trim(),C=[];function u(a,S){a.children===C?a.children=[S]:a.children.push(S)}function v(a,S,A=[]){for(const F of a.children)S(F)&&A.push(F),F.name!=="Bundle"&&v(F,S,A);return A}}),4842:((z,x,s)=>{s.d(x,{aF:()=>C,gW:()=>a,gg:()=>M,sb:()=>V,sl:()=>u});var D=s(3466);function p(S,A,F){return S===-1?void 0:{...(0,D.mf)(A,S),recovery:F}}const M="Resolve the merge conflict in {file}: keep one side and delete the marker lines.";function V(S){const A=p(S,"the file holds an unresolved merge conflict",M);return A&&{...A,at:{start:S,end:S+7}}}const C=S=>V(S.search(/^<{7} /m)),u=S=>p(/^\s*(?:```|~~~)/.test(S)?S.search(/\S/):-1,"the content is wrapped in a Markdown code fence","Delete the opening and closing lines of the code fence in {file}.");function v(S){const A=/^ *(?:- ?|["']?[\w-]{1,60}["']?:)?\u00a0/m.exec(S);return p(A?A.index+A[0].length-1:-1,"a no-break space stands where a plain space is needed","Replace the no-break spaces (U+00A0) in {file} with plain spaces.")}const a=S=>C(S)??u(S)??v(S)})};
