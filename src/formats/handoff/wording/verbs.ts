// The word lists of the contradiction test.

/** English words that never tell one piece of work from another. "Remaining", "more" and "again" do. */
export const GLUE = `a an the this that its our of on to for with in into off up out is are was were be been has have now
  all work new fully successfully already today tomorrow from scratch`;

/** Small words that do tell work apart when one stands against the other: "sign in" and "sign up". */
export const OPPOSITES = 'in/out in/up up/out on/off from/to';

export const MAKING = 'add build create develop coding implement make write';

export const FINISHING = `finish finalize finalise complete done ship land deliver merged
  implementar implementado implementación terminado completado hecho
  implementieren implementiert implementierung abgeschlossen erledigt 实现 已 已经 実装 済み`;

export const IRREGULAR = new Map(
  Object.entries({ built: 'build', made: 'make', wrote: 'write', written: 'write', rewrote: 'rewrite', ran: 'run' }),
);

/** A completed item with one of these leaves the work itself to be done. */
export const UNFINISHED = 'started began begun partly partially half some most wip';

/** What is done many times over. */
export const REPEATABLE = `run rerun test check verify review monitor watch deploy push pull commit rebase merge sync
  restart rebuild retry ask ping email wait read update refresh regenerate continue`;

/** Words that name one stage of a piece of work. Planning something and starting it are different work. */
export const STAGES = `plan design spec draft propose proposal research investigate outline scope prototype prepare sketch
  test review verify validate audit benchmark document doc deploy release rollout roll use monitor debug refactor not part partial
  diseño prueba pruebas revisión entwurf planung konzept 计划 设计 测试 計画 設計 テスト`;

/** Things that can be started in the sense of being run. */
export const RUNNABLE = `server service container worker daemon database cluster instance emulator app bot job process
  processes timer`;

/** Things that can be built in the sense of being compiled. */
export const BUILDABLE = 'image app project package binary bundle site docs container library firmware extension';
