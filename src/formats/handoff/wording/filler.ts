// Words that say nothing about which work is meant. An answer made only of one language's filler is vague.
// To add a language, add a row. A word belongs here only if no task could be named by it alone.

export interface Language {
  /** False if words are not separated by spaces; filler is then cut out wherever it stands. */
  readonly spaced: boolean;
  readonly filler: string;
  /** In lower case. Filler only together: "the agent" may be the work, but "the previous agent" is not. */
  readonly phrases?: RegExp;
  /** Words that say "there is none". They count as filler too. */
  readonly none: string;
  /** Verbs of starting. They count as filler too. */
  readonly start: string;
}

const TALK = 'chat|thread|conversation|discussion|call|meeting|sync|stand-?up|huddle|channel|dms?|e-?mails?|messages?';
const CHAT_APP = 'slack|discord|teams|telegram|whatsapp|zoom';
const WHICH_TALK = `the|our|my|this|that|last|previous|earlier|prior|team|group|morning's|yesterday's|today's|${CHAT_APP}`;

const CHOICE = 'option|alternative|approach|solution|idea|proposal|suggestion|variant|plan|design|route|way|fix|one';
const WHICH_CHOICE = 'first|second|third|last|other|latter|former|same|simpler|better';
const TALKED_OF =
  'discussed|agreed|mentioned|talked|spoke|chosen?|picked|settled|decided|suggested|proposed|preferred|recommended';

const ENGLISH_PHRASES = [
  // "Use the second option that was discussed": only those who were there know which that is.
  `(?:(?:use|choose|try|build|adopt) )?(?:the )?(?:(?:${WHICH_CHOICE}) )?(?:(?:${CHOICE})(?: [a-d\\d])?,? (?:(?:that|which|as|we|you|i|they|the user|was|were|had|have|has|been|already|just) ){0,4}(?:${TALKED_OF})(?: upon)?|(?:${TALKED_OF})(?:-upon)? (?:${CHOICE}))`,
  '(?:previous|last|prior) (?:agent|assistant)',
  'make (?:it|progress|sure|(?=(?:the |some |more )?(?:\\w+ )?(?:changes|improvements|tweaks)))',
  '(?:the )?(?:plan|feature|fix|one)(?= (?:as|we|that we|from) )',
  '(?:some|more) (?:refactoring|testing|debugging|development|fixes|updates)',
  '(?:continue|resume|proceed) (?:with )?(?:the plan|development)',
  '(?:update|refactor|test|review) (?:some |a few )?(?:stuff|things)',
  '^address|deal with|sort (?=out|it|things)|investigate (?:further|more)|(?:some|a few|several) (?:open )?(?:questions|edge cases)',
  // A pointer to a chat or a talk that the reader does not have.
  `(?:see|per|refer to) (?:(?:${WHICH_TALK}) ){0,4}(?:${TALK}) with \\w+`,
  '(?<=discussed |agreed )(?:(?:offline|verbally|in person|with the team) ?)+',
  `(?:see|(?:ask )?(?:in|on)|over|per|from|check|read|during|at|to) (?:(?:${WHICH_TALK}) ){0,4}(?:${TALK}|${CHAT_APP})(?: (?:history|log|transcript|notes))?`,
  'scroll (?:up|back)|ask (?:me|around)|you know|(?:what|as) (?:the user|you|they|i) (?:asked|wanted|requested)',
];

export const LANGUAGES: Record<string, Language> = {
  english: {
    spaced: true,
    filler: `a about above after again ahead all along already also am an and any anything appropriate are as at back be
      been before being below best bit but by can carry carrying chat check complete completed completing context continue
      continued continues continuing conversation could current currently detail details did discussed discussion do does
      doing done during earlier else etc ever everything few figure find finish finished finishing first fix follow for
      forward from further get go going got had handle has have here how i if in info information into is issue issues it
      it's item items its job just keep known last later left let's lets look many may me mentioned message messages
      might misc more move moving much must my necessary need needed needs next note notes now of off on one ongoing only
      onto open or other others our out outstanding over pending per pick picking please point prev previous previously
      prior problem problems proceed progress refer remain remainder remaining remains required rest resume resuming right
      same see session several should so some something step steps still stopped stuff such take task tasks than that the
      their them then there these they thing things this those thread through time to todo tbd too unknown until up us usual
      various was we were what what's whatever when where wherever which while will wip with work worked working would wrap
      yet you your blocker blockers planned fill project
      additional agreed approach bits bug bugs change changes clean cleaning cleanup cleanups code couple decided described
      ends explained general implement implementation implementing improve improvement improvements little loose minor
      odds outlined polish polishing said small spoke suggested talked tidy today told tweak tweaks yesterday
      apply covered ended finalise finalize iterate iterating leftover leftovers needful resolve sent`,
    phrases: new RegExp(String.raw`\b(?:${ENGLISH_PHRASES.join('|')})\b`, 'g'),
    none: 'none no nothing n/a na nil not',
    start: 'start starting begin beginning kick commence initiate',
  },
  spanish: {
    spaced: true,
    filler: `a adelante ahora al algo algunas algunos anterior antes arriba avanzar completar con continua continúa continuar
      continúe continuemos conversación cosa cosas de dejamos dejó del desde detalles donde dónde el en es esa ese eso esta
      este esto está falta hacer haz hilo la las lo los más mismo nos notas o para paso pasos pendiente pendientes por
      problemas próximo próximos que queda quedamos quedó restante restantes resto retomar se seguir sigue siguiente
      siguientes su tarea tareas termina terminar toda todas todo todos trabajando trabajar trabajo un una varias varios ver
      véase y hay bloqueos momento consultar chat como hablamos hablado acordado acordamos según`,
    none: 'ninguno ninguna ningún nada no sin',
    start: 'empezar empieza comenzar comienza iniciar inicia',
  },
  german: {
    spaced: true,
    filler: `ab abschließen alle alles als am an arbeit arbeiten auf aufgabe aufgaben aufgehört bei beenden bisher bitte da
      das dem den der des details die dies diese dinge diverse dort ein eine einfach erledigen es etwas fertig fertigstellen
      fort fortfahren fortsetzen für gehabt geht haben hier im in ist letzte letzten mach mache machen mal mit noch notizen
      nächste nächsten nächster oben oder offen offene offenen probleme punkte rest restliche restlichen sachen schritt
      schritte siehe sind stehen geblieben thread und verbleibende verbleibenden verlauf vom von vorher waren was weiter
      weiterarbeiten weitere weitermachen wie wir wo zu zuletzt zum zur bekannt bekannten blocker
      besprochen vereinbart chat`,
    none: 'keine keiner keins kein nichts entfällt',
    start: 'beginne beginnen starte starten anfangen',
  },
  chinese: {
    spaced: false,
    filler: `继续 繼續 接着 接著 完成 处理 處理 进行 進行 推进 剩余 剩餘 剩下 其余 其他 之前 以前 上次 上面 上文 上述 前面 刚才 下一步 接下来
      后续 後續 工作 任务 任務 事情 事项 内容 內容 问题 問題 地方 中断 中斷 停下 停止 离开 详情 詳情 详见 詳見 参见 参考 查看 讨论 对话 一些 所有
      全部 我们 我們 目前 当前 待定 阻塞 未 的 了 从 從 在 做 见 見 请 請 把 处 同上 吧 和`,
    none: '暂无 暫無 没有 沒有 无 無',
    start: '开始 開始 着手 启动',
  },
  japanese: {
    spaced: false,
    filler: `続ける 続けて 続き 続行 継続 再開 引き続き 進める 進めて 終わらせる 終える 完了 対応 作業 タスク 仕事 残り 前回 以前 先ほど 上記 次 詳細 参照
      スレッド 会話 中断 ところ 問題 課題 色々 いろいろ 未定 特に 現在 ください します させる する した して やる 行う です から こと もの
      の を は が に で と へ`,
    none: 'ありません なし 無し ない',
    start: '開始 着手 始める',
  },
};
