import { reply } from './bot.js';

const [player, ...words] = process.argv.slice(2);
console.log(player ? reply('table.json', player, words.join(' ')) : 'Usage: say.js NAME MESSAGE');
