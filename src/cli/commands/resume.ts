import { runGate } from '../../engine/run-gate.js';
import { CONFIG_PATH } from '../../model/config.js';
import type { Args } from '../args.js';
import { deliver, refuseToOverwrite } from '../output.js';
import { announceRefusal, announceResumed } from '../packets/announce.js';
import { currentPacket } from '../../handoffs/choose.js';
import { consume } from '../../handoffs/claim.js';
import { withPacket } from '../../handoffs/location.js';
import { asking } from '../../workspace/workspace.js';

export async function resume({ options, operands: [operand] }: Args): Promise<number> {
  return withPacket(operand ?? (await currentPacket(options)), options, 'resume', async (located) => {
    const { workspace, path } = located;
    if (options.output !== undefined) {
      // An output that cannot be written must use no token.
      const { report } = await runGate(asking(located.request, { formats: [], wantsContextList: true }));
      const context = report.context.files.map((file) => file.path);
      const inputs = [path, CONFIG_PATH, ...context].map((each) => workspace.directory.absolute(each));
      refuseToOverwrite(options, [...inputs, ...[options.config ?? [], options.consumed ?? []].flat()]);
      await deliver('', options);
    }
    const request = asking(located.request, {
      formats: ['packet', 'freeform'],
      wantsContextList: true,
      wantsHandoffs: true,
    });
    const { verdict, receipt } = await consume({ ...located, request }, options);
    if (receipt === undefined) {
      await announceRefusal(located, verdict, options);
      return 1;
    }
    await announceResumed(located, verdict, receipt, options);
    return 0;
  });
}
