"use strict";exports.id=7492,exports.ids=[7492],exports.modules={6395:(function(U,E,S){S.d(E,{c:function(){return h},w:function(){return g}});const B={"Action 47 Display As":["Overlay","Overlay, Blocking","Overlay, Blocking, Full Window","Dialog","Dialog, Dim Behind Heavy","Dialog, Dim Behind","Activity"],"Action 51 Position":["Replace Existing","Start","End"],"Action 57 Orientation":["All","Portrait","Landscape"],"Action 58 Orientation":["All","Portrait","Landscape"],"Action 65 Set":["False","True","Toggle"],"Action 119 Mode":["Point","StreetView","Navigate To"],"Action 135 Type":["Action Number","Action Label","Top of Loop","End of Loop","End of If"],"Action 159 Set":["Off","On","Toggle"],"Action 173 Mode":["Allow All","Allow","Deny All","Deny"],"Action 175 Mode":["Normal","Battery Saver","Toggle"],"Action 192 Type":["Alarm","Notification","Ringer"],"Action 235 Type":["Global","Secure","System"],"Action 312 Mode":["No Interruptions","Priority","Allow All","Alarms","Custom","Query"],"Action 318 Mode":["Off","Portrait","Portrait Reverse","Landscape","Landscape Reverse"],"Action 339 Method":["GET","POST","HEAD","PUT","PATCH","DELETE","OPTIONS","TRACE"],"Action 340 Action":["Connect","Disconnect","Pair","Unpair"],"Action 342 Type":["Parent Dir","Modified","Name","Size","Type","Exists","MD5","Base 64"],"Action 369 Type":["Remove Duplicates","Reverse","Rotate Left","Rotate Right","Shuffle","Sort Alpha"],"Action 378 Mode":["Select Single Item","Multiple Choices"],"Action 391 Action":["Show/Update","Dismiss"],"Action 391 Type":["Animation","Progress Bar"],"Action 393 Merge Type":["Simple","Format"],"Action 394 Input Type":["Custom","Now","Milliseconds Since Epoch","Seconds Since Epoch","ISO 8601"],"Action 394 Output Offset Type":["None","Seconds","Minutes","Hours","Days"],"Action 396 Type":["Simple","Regex"],"Action 426 Action":["Disconnect","Reassociate","Reconnect"],"Action 443 Cmd":["Next","Pause","Previous","Toggle Pause","Stop","Play","Rewind","Fast Forward"],"Action 512 Set":["Expanded","Collapsed"],"Action 523 LED Colour":["Red","Green","Blue","Yellow","Turquoise","Purple","Orange","Pink","White"],"Action 877 Cat":["None","Default","Alt","Browsable","Car Dock","Desk Dock","Home","Info","Launcher"],"Action 877 Target":["Broadcast Receiver","Activity","Service"],"Action 901 Source":["GPS","Net","Any"],"Action 903 Language Model":["Free Form","Web Search"],"Action 905 Mode":["Off","Device Only","Battery Saving","High Accuracy"],"Action 906 Mode":["Off","Hide Status Bar","Hide Navigation Bar","Hide Both","Toggle Last"],"Event 7 Type":["Any","MMS","SMS"],"Event 461 New Only":["Off","On"],"Event 2075 Type":["Global","Secure","System"],"Event 2079 Type":["Volume Up","Volume Down","Volume Up Or Down"],"Event 3001 Axis":["Left-Right","Up-Down","Backwards-Forwards"],"Event 3050 User Variables Only":["Off","On"],"Event 3060 User Variables Only":["Off","On"],"State 2 Status":["Off","On"],"State 10 Source":["Any","AC","USB","Wireless","Other"],"State 30 Type":["Any","Mic","No Mic"],"State 40 Type":["Incoming","Outgoing","Any"],"State 120 Is":["Face Up","Face Down","Standing Up","Upside Down","Left Side","Right Side"],"State 122 Is":["Portrait","Landscape"],"State 123 Is":["Off","On"],"State 160 Active":["Yes","No","Any"],"State 186 Type":["Global","Secure","System"]},m=["Call","System","Ringer","Media","Alarm","Notification"];function h(O,A,l){const u=B[`${O} ${l}`];return u||(A==="Bool"?l==="Set"?["Off","On","Toggle"]:["Off","On"]:A==="Int"&&l==="Stream"?m:void 0)}const g=["eq","neq","~","!~","~R","!~R","<",">","=","!=","Even","Odd","Set","!Set"]}),8298:(function(U,E,S){S.d(E,{$i:function(){return A},Sq:function(){return u},wl:function(){return l},xK:function(){return p},Bk:function(){return T},y6:function(){return e},TE:function(){return s}});var B=S(9305);const m=`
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
`;var h=S(6395);const g=`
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
425 K9 Email Received | Str From | Str ExportSubject | Str Receiving Account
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
2101 Received Share | Bundle Output Variables | Str Package Name | Str Share Trigger | Str ExportSubject | Str Text | Str Files | Str Mime Type | Str Action | Str Categories
2102 Calendar Changed | Bundle Output Variables | Int Added | Int Updated | Int Deleted | Int Other
2103 Extra Trigger | Bundle Output Variables
2104 Scene V2 | Bundle Output Variables | Str Scene Name | Str Element ID | Str Interaction Type
2105 Wifi Changed | Bundle Output Variables | Int Get SSID | Str SSID | Str MAC | Str State
3000 Gesture | Str Name | Str Pattern
3001 Shake | Int Axis | Int Sensitivity | Int Duration
3050 Variable Set | Str Variable | Str Value | Int User Variables Only
3060 Variable Cleared | Str Variable | Int User Variables Only
3071 Zoom Click | Str Widget Name | Str Element Name
`,O=`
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
`,A=[6,7],l=5,u={waitUntil:35,if:37,endIf:38,for:39,endFor:40,else:43,javaScriptlet:129,performTask:130,goto:135,stop:137,editTask:142,anchor:300,arrayClear:357,variableSet:547,flash:548,variableClear:549,menu:551,plugin:1e3},p=165,b={Action:m,Event:g,State:O};function D(t){const r=t.indexOf(" ");return[t.slice(0,r),t.slice(r+1)]}function N(t,r){const[d,f]=D(t),[M="",F]=d.split("/"),[k,x]=[M==="Bool",M==="Var"];return{name:f,element:k?"Int":x?"Str":M,formerElement:F,isSwitch:k,namesVariable:x,choices:(0,h.c)(r,M,f)}}function n(t,r){const[d="",...f]=r.split(" | "),[M,F]=D(d),k=f[0]==="?"?void 0:f.map(x=>N(x,`${t} ${M}`));return{kind:t,code:Number(M),name:F,args:k}}const i={Action:new Map,Event:new Map,State:new Map};function s(t,r){if(!i[t].has(r)){const d=b[t],f=d.indexOf(`
${r} `)+1;i[t].set(r,f>0?n(t,d.slice(f,d.indexOf(`
`,f))):void 0)}return i[t].get(r)}const T=(0,B.RZ)(()=>[...m.matchAll(/^(\d+) ([^|\n(][^|\n]*)/gm)].map(([,t,r=""])=>({code:Number(t),name:r.trim()}))),e=(0,B.RZ)(()=>["Action","Event","State"].flatMap(t=>b[t].trim().split(`
`).map(r=>n(t,r))))}),9556:(function(U,E,S){S.d(E,{L:function(){return p},c:function(){return N}});var B=S(9305),m=S(8298);const h=n=>n.toLowerCase().replace(/\([^()]*\)|\bv\d\b/g,"").split(/[^a-z0-9\u00c0-\uffff]+/).filter(Boolean),g=48,O=2,A=/^turn (?:on|off)$/,l=(0,B.RZ)(()=>new Map((0,m.Bk)().map(n=>[h(n.name).join(" "),n]))),u=n=>n.length>g?void 0:l().get(h(n).join(" "));function p(n){if(n.length>g)return;const i=h(n);let s=[i];for(let e=0;e<O&&i.length<=6;e+=1){const t=s.filter(r=>r.length===i.length-e&&r.length>2);s=s.concat(t.flatMap(r=>r.map((d,f)=>r.toSpliced(f,1))))}return s.map(e=>e.join(" ")).filter((e,t)=>t===0||!A.test(e)).map(e=>l().get(e)).find(Boolean)}const b=new Set([m.Sq.anchor,m.Sq.performTask]),D=new Set([37,38,39,40,43,123,126,129,131,135,137,235,245,474,547,548,664,877]);function N(n,i){if(b.has(i.code))return;const s=u(n),T=D.has(i.code)?s:p(n);if(!T||T.code===i.code)return;const[e,t]=[h(i.name),h(n)],r=e.some(d=>t.includes(d));return t.length===1?n===T.name&&!r?T:void 0:(s?e.join()===t.join():r)?void 0:T}}),599:(function(U,E,S){S.d(E,{$t:function(){return N},Gg:function(){return O},KD:function(){return A},Tv:function(){return p},q0:function(){return u},u:function(){return l},v4:function(){return b}});var B=S(9305),m=S(816),h=S(6925),g=S(1022);function O(n){const i=(0,g.TH)(n);return`${n.name} ${(0,g.Vb)(n)?(0,h.hD)((0,g.Vb)(n)):/^-?\d+$/.test(i)?i:"with no name"}`}function A({projects:n,profiles:i,scenes:s,tasks:T}){return Object.entries({project:n,profile:i,scene:s,task:T}).flatMap(([t,{length:r}])=>r>0?(0,h.LS)(r,t):[]).join(", ")}function l({spec:n,code:i,isPlugin:s}){return s?"Plugin":n?.name??(i===void 0?"no code":`code ${i}`)}function u(n){const{kind:i,number:s,owner:T}=n;return`${i} ${s} (${l(n)})${T?` of ${O(T)}`:""}`}const p=({sr:n})=>n===void 0?"no sr":`sr=${(0,h.hD)(n)}`,b=({step:n,index:i,spec:s})=>`${u(n)}, argument ${s?`"${s.name}"`:`arg${i}`}`,D=(0,B.Pu)(({steps:n})=>n.map(i=>({start:i.element.start,step:i})).sort((i,s)=>i.start-s.start));function N(n,i){const s=D(n),T=s[(0,m.G$)(s,i)]?.step;return T&&i<T.element.end?`${u(T)}: `:""}}),1022:(function(U,E,S){S.d(E,{Vf:function(){return x},WO:function(){return r},TH:function(){return f},UX:function(){return e},zD:function(){return T},Vb:function(){return d},Jb:function(){return _},P:function(){return M}});var B=S(6925),m=S(8298),h=S(6902),g=S(9800),O=S(817),A=S(3466),l=S(7478);const u=new Set(["Action","Event","Profile","Project","Scene","State","Task"]),p=/&#(5[56]\d{3}|x[dD][89abAB]\w\w);&#(5[67]\d{3}|x[dD][c-fC-F]\w\w);/g;function b(o){return o.replace(p,(a,I,c)=>{const y=String.fromCharCode(+`0${I}`,+`0${c}`).codePointAt(0)??0;return y>65535?`&#${String(y).padStart(a.length-3,"0")};`:a})}class D extends Error{problem;constructor(a){super(),this.problem=a}}const N=(o,a)=>new D((0,A.g$)(`the file has more ${o} than the limit of ${(0,B.zD)(a)}`));function n(o,a,I,c,y){const C=o.slice(I,c),P=C.search(/&(?!#\d{1,16};|#x[\da-fA-F]{1,16};|(?:amp|lt|gt|quot|apos);)/);if(P!==-1&&/entity|unclosed|unexpected end/.test(a)&&!/<!(?:--|\[CDATA)/.test(C.slice(0,P))){const[L]=/^&[\w.-]{1,40};/.exec(C.slice(P))??[],W=L?`the entity ${(0,B.hD)(L)} is not built in, and entities are never expanded`:"a bare & must be written &amp;";return(0,A.mf)(`not well-formed XML: ${W}`,I+P)}let v=(0,B.dh)(a.replace(/\.$/,""),120);a.startsWith("unexpected close tag")&&y&&(v=`this closing tag does not match <${(0,B.dh)(y.name,60)}>`),a.startsWith("unclosed tag")&&y&&(v=`the file ends before <${(0,B.dh)(y.name,60)}> is closed`);const R=o.slice(0,c).trimEnd().length-1,w=a.includes("outside of root")?I+Math.max(0,C.search(/\S/)):R;return(0,A.mf)(`not well-formed XML: ${v}`,Math.max(0,w))}function i(o){const a=new g.wT({xmlns:!1,position:!1}),I=[],c=[];let y,C,P,v=0,R=0,w=0,L;a.on("xmldecl",({encoding:V})=>L=V),a.on("opentag",({name:V,attributes:G})=>{if(++R>O.DU)throw N("elements",O.DU);if(u.has(V)&&++w>O.kz)throw N("actions, tasks and profiles",O.kz);const $=v=a.position,j=o.lastIndexOf("<",$-1),{sr:K,val:z}=G,H={name:V,sr:K,val:z,start:j,tagEnd:$,end:$,text:"",children:l.IX};if(K!==void 0&&!o.startsWith(" sr=",j+V.length+1)&&Object.keys(G)[0]!=="sr"&&c.push(H),C?(C.children===l.IX&&(C.text=C.text.trim()),(0,l.NI)(C,H)):y={root:H,rootAttributes:G},I.push(C=H)>O.lr)throw new D((0,A.DI)(j))}),a.on("closetag",()=>{P=I.pop(),P&&(P.end=v=a.position),C=I[I.length-1]});const W=V=>{C?.children===l.IX&&(C.text+=V)};a.on("text",W),a.on("cdata",V=>{W(V),v=a.position}),a.on("error",({message:V})=>{const G=V.startsWith("unexpected close tag")?P:C;throw new D((0,A.aF)(o)??(0,A.sl)(o)??n(o,V,v,Math.min(a.position,o.length),G))});try{a.write(b(o)).close()}catch(V){if(V instanceof D)return{problem:V.problem};throw V}return y?{text:o,declaredEncoding:L,...y,srNotFirst:c}:{problem:{ruleId:"file/empty",message:"the file has no element"}}}var s=S(8383);const T=({version:o})=>o!==void 0&&o[0]<m.wl;function e({version:[o,a]=[0,0]}){return o>m.$i[0]||o===m.$i[0]&&a>m.$i[1]}const t=new Set(["App","Day","Event","Loc","State","Time"]),r=o=>o.children.filter(a=>t.has(a.name)),d=o=>(0,l.ix)(o,"nme")??(0,l.ix)(o,"name")??"",f=o=>(0,l.ix)(o,"id")??"";function M({projects:o,profiles:a,scenes:I,tasks:c}){return o.length>0?"prj":a.length>0?"prf":I.length>0?"scn":c.length===1?"tsk":void 0}function F(o,a){const I=(0,l.De)(o,"Action").map(c=>({action:c,order:(0,s.Go)(c,"act")}));return I.every(({order:c})=>c!==void 0)&&I.sort((c,y)=>(c.order??0)-(y.order??0)),{element:o,actions:I.map(({action:c},y)=>(0,s.Cb)(c,y+1,a?void 0:o))}}function k(o){const{root:a,rootAttributes:I}=o,c=(0,l.De)(a,"Profile"),y=(0,l.De)(a,"Task").map((R,w,L)=>F(R,L.length===1)),C=c.flatMap(R=>r(R).flatMap((w,L)=>w.name==="Event"||w.name==="State"?(0,s.Cb)(w,L+1,R):[])),[,P,v]=/^(\d+)\.(\d+)/.exec(I.tv??"")??[];return{tasks:y,profiles:c,projects:(0,l.De)(a,"Project"),scenes:(0,l.De)(a,"Scene"),triggers:C,steps:C.concat(y.flatMap(({actions:R})=>R)),version:P===void 0?void 0:[Number(P),Number(v)],...o}}const x="tasker/not-an-export";function _({text:o,fault:a}){if(a)return{problem:a};if((0,h.SX)(o)?.toLowerCase()==="html"||/^\s*<!doctype html/i.test(o))return{problem:{ruleId:x,message:"this is a saved HTML page, not a Tasker export",recovery:"Download the raw file again, not the page that shows it, and save it as {file}."}};const I=i(o);if("problem"in I)return I;const{root:c}=I;if(c.name==="TaskerData")return k(I);const y=`the root is <${(0,B.dh)(c.name,60)}>; expected <TaskerData>`,C=!/tasker/i.test(c.name)&&[c,...c.children].every(({sr:P})=>P===void 0);return{problem:{ruleId:x,message:y,at:(0,l.cO)(c)},isForeign:C}}}),8383:(function(U,E,S){S.d(E,{Cb:function(){return i},EE:function(){return l},Go:function(){return g},Ke:function(){return p},aX:function(){return u},d6:function(){return O},g2:function(){return N},on:function(){return b},xR:function(){return T},yV:function(){return A},yb:function(){return s}});var B=S(8298),m=S(7478);const h=48;function g({sr:e},t){if(!e?.startsWith(t)||e.length===t.length)return;let r=0;for(let d=t.length;d<e.length;d+=1){const f=e.charCodeAt(d)-h;if(f<0||f>9)return;r=r*10+f}return r}const O=({element:e})=>(0,m.ix)(e,"on")==="false",A=e=>g(e,"arg")!==void 0;function l({element:e},t){const r=`arg${t}`;return e.children.find(d=>d.sr===r)}function u(e){const t=[];for(const r of e.element.children){const d=g(r,"arg");d!==void 0&&t.push({step:e,index:d,element:r,spec:e.spec?.args?.[d]})}return t}const p=({element:e,spec:t})=>t!==void 0&&e.name!==t.element,b=e=>e.spec?.args?.some(({formerElement:t},r)=>t&&l(e,r)?.name===t)??!1,D=["Bundle","Str","Str"],N=e=>D.every((t,r)=>l(e,r)?.name===t);function n(e,t){return e===B.Sq.plugin?t.name!=="Event"||t.children.some(A):e>9999?!0:e>B.Sq.plugin&&!(0,B.TE)(t.name,e)&&N({element:t})}function i(e,t,r){const d=e.name,f=(0,m.ix)(e,"code")??"",M=/^-?\d{1,15}$/.test(f)?Number(f):void 0,F=M!==void 0&&n(M,e),k=M===void 0||F?void 0:(0,B.TE)(d,M);return{kind:d,element:e,number:t,code:M,spec:k,isPlugin:F,owner:r}}function s({element:e}){const t=(0,m.jf)(e,"ConditionList");return t?(0,m.De)(t,"Condition").sort((r,d)=>(g(r,"c")??0)-(g(d,"c")??0)):(0,m.jf)(e,"op")?[e]:[]}const T={number:"0",label:"1"}}),7478:(function(U,E,S){S.d(E,{DG:function(){return l},De:function(){return h},IX:function(){return O},NI:function(){return A},cO:function(){return B},ix:function(){return g},jf:function(){return m}});const B=({start:u,tagEnd:p})=>({start:u,end:p}),m=(u,p)=>u.children.find(b=>b.name===p),h=(u,p)=>u.children.filter(b=>b.name===p),g=(u,p)=>m(u,p)?.text.trim(),O=[];function A(u,p){u.children===O?u.children=[p]:u.children.push(p)}function l(u,p,b=[]){for(const D of u.children)p(D)&&b.push(D),D.name!=="Bundle"&&l(D,p,b);return b}})};
