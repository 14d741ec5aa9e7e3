// One state a line. The format is described in index.ts.
export const STATES = `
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
`;
