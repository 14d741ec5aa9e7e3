// The names of months and weekdays, as patterns: in English, Spanish, Portuguese, French, German and Italian.

const MONTHS = [
  'jan(?:uary|uar|vier|eiro|v)?|ene(?:ro)?|gen(?:naio)?',
  'feb(?:ruary|ruar|rero|braio)?|f[eé]v(?:rier|ereiro|r)?',
  'mar(?:ch|zo|ço|s)?|märz?|mrz',
  'apr(?:ile?)?|abr(?:il)?|avr(?:il)?',
  'ma[yi]o?|mag(?:gio)?',
  'jun(?:e|io?|ho)?|juin|giu(?:gno)?',
  'jul(?:y|io?|ho)?|juil(?:let)?|lug(?:lio)?',
  'aug(?:ust)?|ago(?:sto)?|août',
  'sep(?:tember|tiembre|tembre|t)?|set(?:embro|tembre)?',
  'o[ck]t(?:ober|ubre|obre)?|out(?:ubro)?|ott(?:obre)?',
  'nov(?:ember|iembre|embr[eo])?',
  'd[eé][cz](?:ember|embr[eo])?|dic(?:i?embre)?',
];

export const MONTH_NAME = MONTHS.join('|');

/** From 1, for a name that `MONTH_NAME` matches. */
export const monthNumberOf = (name: string): number =>
  MONTHS.findIndex((names) => new RegExp(`^(?:${names})$`, 'i').test(name)) + 1;

export const ENGLISH_WEEKDAY = '(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?';

/** "mar" is also a month, so these count only before a day and its month. */
export const OTHER_WEEKDAY = [
  'lun(?:es|di|edì)?|mar(?:tes|di|tedì)?|mié(?:rcoles)?|mer(?:credi|coledì)?|jue(?:ves)?|jeu(?:di)?|gio(?:vedì)?',
  'vie(?:rnes)?|ven(?:dredi|erdì)?|s[aá]b(?:ado|ato)?|sam(?:edi)?|dom(?:ingo|enica)?|dim(?:anche)?',
  '(?:seg(?:unda)?|ter(?:ça)?|qua(?:rta)?|qui(?:nta)?|sex(?:ta)?)(?:-feira)?',
  'mo(?:ntag)?|di(?:enstag)?|mi(?:ttwoch)?|do(?:nnerstag)?|fr(?:eitag)?|sa(?:mstag)?|so(?:nntag)?',
].join('|');
