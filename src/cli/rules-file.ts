import { CrapsError, isObject, quote } from '../core/errors.js';
import type { HouseRulesInput } from '../table/house-rules.js';
import { readRules, VIG_ROUNDINGS } from '../table/rules-schema.js';
import { parseAmount } from '../text/amount.js';
import { doubtAboutMultiple } from '../text/odds.js';
import { sameWord } from '../text/spelling.js';
import { respellSettings } from '../text/yaml/settings.js';
import { kindFor, parseOdds } from './rule-words.js';
import { parseSettingsFile } from './settings-file.js';

const ODDS = ['odds', 'layOdds'];
const AMOUNTS = ['min', 'max', 'maxPayout'];

/** The rules of a file, checked but not filled in. Its values may be spelled as in the flags. */
export function parseRulesFile(bytes: Uint8Array): HouseRulesInput {
  const written = parseSettingsFile(bytes, 'house rules', '{ "odds": 2 }');
  const rules = respellSettings(written, readRules(), readText);
  for (const key of ODDS) {
    const isBare =
      isObject(written) && isObject(rules) && Object.values(written).includes(rules[key]);
    const doubt = isBare && doubtAboutMultiple(String(rules[key]));
    if (doubt) throw new CrapsError('INVALID_CONFIG', `rules.${key} ${doubt}`);
  }
  readRules(rules);
  return rules as HouseRulesInput;
}

function readText(text: string, key: string): unknown {
  if (ODDS.includes(key)) {
    const odds = parseOdds(text);
    if (typeof odds !== 'string') return odds;
    throw new CrapsError('INVALID_CONFIG', `rules.${key} ${odds}, not ${quote(text)}`);
  }
  if (AMOUNTS.includes(key)) return parseAmount(text);
  if (key === 'variant') return sameWord(text, ['standard', 'crapless']);
  if (key === 'vigRounding') return sameWord(text, VIG_ROUNDINGS);
  if (key === 'notOffered') return text.split(',').map((word) => kindFor(word) ?? word);
  if (key === 'vigPercent') return /^\d+ ?%$/.test(text) ? parseInt(text) : undefined;
  // What is left is a payout.
  return /^(\d+)(?: ?: ?| to )(\d+)$/.exec(text)?.slice(1).map(Number);
}
