/** The entries of the editor's drop-down lists, by step and argument. A list may stop short of the newest entries. */
const CHOICES: Readonly<Partial<Record<string, readonly string[]>>> = {
  'Action 47 Display As': [
    'Overlay',
    'Overlay, Blocking',
    'Overlay, Blocking, Full Window',
    'Dialog',
    'Dialog, Dim Behind Heavy',
    'Dialog, Dim Behind',
    'Activity',
  ],
  'Action 51 Position': ['Replace Existing', 'Start', 'End'],
  'Action 57 Orientation': ['All', 'Portrait', 'Landscape'],
  'Action 58 Orientation': ['All', 'Portrait', 'Landscape'],
  'Action 65 Set': ['False', 'True', 'Toggle'],
  'Action 119 Mode': ['Point', 'StreetView', 'Navigate To'],
  'Action 135 Type': ['Action Number', 'Action Label', 'Top of Loop', 'End of Loop', 'End of If'],
  'Action 159 Set': ['Off', 'On', 'Toggle'],
  'Action 173 Mode': ['Allow All', 'Allow', 'Deny All', 'Deny'],
  'Action 175 Mode': ['Normal', 'Battery Saver', 'Toggle'],
  'Action 192 Type': ['Alarm', 'Notification', 'Ringer'],
  'Action 235 Type': ['Global', 'Secure', 'System'],
  'Action 312 Mode': ['No Interruptions', 'Priority', 'Allow All', 'Alarms', 'Custom', 'Query'],
  'Action 318 Mode': ['Off', 'Portrait', 'Portrait Reverse', 'Landscape', 'Landscape Reverse'],
  'Action 339 Method': ['GET', 'POST', 'HEAD', 'PUT', 'PATCH', 'DELETE', 'OPTIONS', 'TRACE'],
  'Action 340 Action': ['Connect', 'Disconnect', 'Pair', 'Unpair'],
  'Action 342 Type': ['Parent Dir', 'Modified', 'Name', 'Size', 'Type', 'Exists', 'MD5', 'Base 64'],
  'Action 369 Type': ['Remove Duplicates', 'Reverse', 'Rotate Left', 'Rotate Right', 'Shuffle', 'Sort Alpha'],
  'Action 378 Mode': ['Select Single Item', 'Multiple Choices'],
  'Action 391 Action': ['Show/Update', 'Dismiss'],
  'Action 391 Type': ['Animation', 'Progress Bar'],
  'Action 393 Merge Type': ['Simple', 'Format'],
  'Action 394 Input Type': ['Custom', 'Now', 'Milliseconds Since Epoch', 'Seconds Since Epoch', 'ISO 8601'],
  'Action 394 Output Offset Type': ['None', 'Seconds', 'Minutes', 'Hours', 'Days'],
  'Action 396 Type': ['Simple', 'Regex'],
  'Action 426 Action': ['Disconnect', 'Reassociate', 'Reconnect'],
  'Action 443 Cmd': ['Next', 'Pause', 'Previous', 'Toggle Pause', 'Stop', 'Play', 'Rewind', 'Fast Forward'],
  'Action 512 Set': ['Expanded', 'Collapsed'],
  'Action 523 LED Colour': ['Red', 'Green', 'Blue', 'Yellow', 'Turquoise', 'Purple', 'Orange', 'Pink', 'White'],
  'Action 877 Cat': ['None', 'Default', 'Alt', 'Browsable', 'Car Dock', 'Desk Dock', 'Home', 'Info', 'Launcher'],
  'Action 877 Target': ['Broadcast Receiver', 'Activity', 'Service'],
  'Action 901 Source': ['GPS', 'Net', 'Any'],
  'Action 903 Language Model': ['Free Form', 'Web Search'],
  'Action 905 Mode': ['Off', 'Device Only', 'Battery Saving', 'High Accuracy'],
  'Action 906 Mode': ['Off', 'Hide Status Bar', 'Hide Navigation Bar', 'Hide Both', 'Toggle Last'],
  'Event 7 Type': ['Any', 'MMS', 'SMS'],
  'Event 461 New Only': ['Off', 'On'],
  'Event 2075 Type': ['Global', 'Secure', 'System'],
  'Event 2079 Type': ['Volume Up', 'Volume Down', 'Volume Up Or Down'],
  'Event 3001 Axis': ['Left-Right', 'Up-Down', 'Backwards-Forwards'],
  'Event 3050 User Variables Only': ['Off', 'On'],
  'Event 3060 User Variables Only': ['Off', 'On'],
  'State 2 Status': ['Off', 'On'],
  'State 10 Source': ['Any', 'AC', 'USB', 'Wireless', 'Other'],
  'State 30 Type': ['Any', 'Mic', 'No Mic'],
  'State 40 Type': ['Incoming', 'Outgoing', 'Any'],
  'State 120 Is': ['Face Up', 'Face Down', 'Standing Up', 'Upside Down', 'Left Side', 'Right Side'],
  'State 122 Is': ['Portrait', 'Landscape'],
  'State 123 Is': ['Off', 'On'],
  'State 160 Active': ['Yes', 'No', 'Any'],
  'State 186 Type': ['Global', 'Secure', 'System'],
};

const STREAMS = ['Call', 'System', 'Ringer', 'Media', 'Alarm', 'Notification'];

/** `step` is such as "Action 339", and `type` is the argument's type in the catalog. */
export function choicesOf(step: string, type: string, name: string): readonly string[] | undefined {
  const listed = CHOICES[`${step} ${name}`];
  if (listed) return listed;
  if (type === 'Bool') return name === 'Set' ? ['Off', 'On', 'Toggle'] : ['Off', 'On'];
  return type === 'Int' && name === 'Stream' ? STREAMS : undefined;
}

/** By the number in `<op>`. */
export const OPERATORS = ['eq', 'neq', '~', '!~', '~R', '!~R', '<', '>', '=', '!=', 'Even', 'Odd', 'Set', '!Set'];
