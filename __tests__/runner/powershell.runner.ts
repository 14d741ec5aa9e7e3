// The commands that agents run on Windows. pwsh must be on PATH.
import { testWrittenCommands } from '../agents/written-commands.js';

testWrittenCommands(['pwsh', '-NoProfile', '-Command'], {
  claude: 'command',
  codex: 'commandWindows',
  gemini: 'command',
  cursor: 'command',
  copilot: 'powershell',
});
