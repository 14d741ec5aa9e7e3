// One event a line. The format is described in index.ts.
export const EVENTS = `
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
`;
