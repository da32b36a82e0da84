const WORDS = {
  rolled: 'rolled threw thrown tossed',
  got: 'got gets shot shoots landed came',
  roll: 'roll rolling throw toss shooting come comeout',
  rolls: 'rolls throws tosses',
  dice: 'dice',
  die: 'die',
  total: 'total sum totaling totalling',
  bet: 'bet bets betting betted wager wagers wagered wagering stake stakes staked put puts placing risks risking',
  balance: 'balance bankroll money cash funds bank wallet purse account',
  have: 'have has left remaining leaves leaving',
  dollars: 'dollar dollars chips credits usd',
  win: 'win wins won winner winning victory victories',
  lose: 'lose loses loose looses lost loss losses loser losing loosing defeat defeats',
  natural: 'natural naturals',
  craps: 'craps',
  crap: 'crap',
  crapped: 'crapped',
  out: 'out outs',
  point: 'point',
  made: 'made hit matched',
  game: 'game round',
  games: 'games rounds',
  played: 'played',
  count: 'count number num times',
  max: 'maximum max highest most longest peak peaked best largest greatest biggest top worst',
  streak: 'streak streaks consecutive row run',
  aside:
    'average mean rate ratio percent percentage minimum min lowest shortest net profit winnings',
  start: 'starting initial original',
  current: 'current',
  heading: 'statistics stats summary results report',
  you: 'you your',
  house: 'house casino dealer computer cpu',
  ask: 'enter please input type choose how what place between',
  invalid:
    'invalid illegal error sorry cannot too must try exceeds insufficient valid allowed least',
  bring: 'bring bringing deposit buy',
  amount: 'amount much',
  replay: 'replay restart',
  play: 'play playing',
  again: 'again another',
  if: 'if unless when',
  need: 'need needs needed will or not didn didnt enough',
  to: 'to',
  and: 'and',
  during: 'during after at in on',
  nothing: 'nan null undefined none nil infinity',
  // The last few only look like misspellings of the words above.
  filler:
    'a an the of for is was are s re now new plus makes equals with giving shows show ' +
    'player simcraps print result places placed',
} as const;

/** What a word stands for, whichever of its kind was chosen. */
export type Meaning = keyof typeof WORDS | 'unknown';

const MOST_REMEMBERED = 10_000;
const LONGEST_WORD = 14;

/** Looks up lower-case words, with one slip of the finger forgiven. */
export function createVocabulary(): (word: string) => Meaning {
  const known = Object.entries(WORDS).flatMap(([meaning, words]) =>
    words.split(' ').map((word) => [word, meaning as Meaning] as const),
  );
  const remembered = new Map<string, Meaning>(known);
  const byInitial = new Map<string | undefined, typeof known>();
  for (const entry of known) {
    byInitial.set(entry[0][0], [...(byInitial.get(entry[0][0]) ?? []), entry]);
  }
  return (word) => {
    if (word.length > LONGEST_WORD) return 'unknown';
    let meaning = remembered.get(word);
    if (meaning === undefined) {
      const near = byInitial.get(word[0])?.find(([right]) => isMisspelling(word, right));
      meaning = near?.[1] ?? 'unknown';
      if (remembered.size < MOST_REMEMBERED) remembered.set(word, meaning);
    }
    return meaning;
  };
}

function isMisspelling(word: string, right: string): boolean {
  if (Math.abs(word.length - right.length) > 1 || right.length < 3) return false;
  let at = 0;
  while (at < word.length && word[at] === right[at]) at++;
  const restsMatch = (skip: number, skipRight: number) =>
    word.slice(at + skip) === right.slice(at + skipRight);
  const swapped = word[at] === right[at + 1] && word[at + 1] === right[at] && restsMatch(2, 2);
  const doubled = word[at] === word[at - 1] && restsMatch(1, 0);
  const undoubled = right[at] === right[at - 1] && restsMatch(0, 1);
  if (swapped || doubled || undoubled) return true;
  // Any other change to a short word makes another word.
  return right.length >= 5 && (restsMatch(1, 1) || restsMatch(1, 0) || restsMatch(0, 1));
}
