import { invalid, isObject } from '../core/errors.js';
import type { HouseRulesInput } from '../table/house-rules.js';
import { readRules } from '../table/rules-schema.js';
import { parseAmount } from '../text/amount.js';
import { sameWord } from '../text/spelling.js';
import { respellSettings } from '../text/yaml/settings.js';
import { kindFor } from './bet-kinds.js';
import { ODDS_FORMS, parseOdds } from './odds.js';
import { parseSettingsFile } from './settings-file.js';
import { note } from './terminal.js';

const ODDS = ['odds', 'layOdds'];
const AMOUNTS = ['min', 'max', 'maxPayout'];

/** The rules of a file, checked but not filled in. Its values may be spelled as in the flags. */
export function parseRulesFile(bytes: Uint8Array): HouseRulesInput {
  const written = parseSettingsFile(bytes, 'house rules', '{ "odds": 2 }');
  const rules = respellSettings(written, readRules(), readText);
  for (const key of ODDS) {
    if (!isObject(rules) || rules[key] !== 345) continue;
    note(`Warning: "${key}": 345 means 345 times. For 3-4-5, write "3-4-5".`);
  }
  readRules(rules);
  return rules as HouseRulesInput;
}

function readText(text: string, key: string): unknown {
  if (ODDS.includes(key)) {
    const odds = parseOdds(text);
    if (odds === null) throw invalid('INVALID_CONFIG', `rules.${key}`, ODDS_FORMS, text);
    return odds;
  }
  if (AMOUNTS.includes(key)) return parseAmount(text);
  if (key === 'variant') return sameWord(text, ['standard', 'crapless']);
  if (key === 'notOffered') return text.split(',').map((word) => kindFor(word) ?? word);
  if (key === 'vigPercent') return /^\d+ ?%$/.test(text) ? parseInt(text) : undefined;
  // What is left is a payout.
  return /^(\d+)(?: ?: ?| to )(\d+)$/.exec(text)?.slice(1).map(Number);
}
