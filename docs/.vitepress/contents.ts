import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import type { DefaultTheme } from 'vitepress';

/** The sidebar: under each heading, the title of each page by the name of its file. */
type Contents = Record<string, Record<string, string>>;

export interface Theme extends Pick<DefaultTheme.Config, 'search'> {
  contents: Contents;
}

/** TypeDoc writes the page of `simcraps/table` to api/simcraps.table.md. */
const entries = readdirSync(new URL('../api', import.meta.url))
  .map((file) => basename(file, '.md'))
  .filter((page) => page !== 'api')
  .toSorted();

export const CONTENTS: Contents = {
  'Start here': {
    readme: 'Overview',
    rules: 'The rules of craps',
    glossary: 'Glossary',
  },
  Guides: {
    'guide-apps': 'Build an app',
    'guide-verifying': 'Verify a program',
    'guide-instructors': 'Grade a class',
    'guide-players': 'Test a betting system',
    'guide-tutorials': 'Write a tutorial',
  },
  Reference: {
    simulation: 'Simulation',
    analysis: 'Analysis',
    table: 'The table',
    bets: 'Bets',
    strategies: 'Strategies',
    compare: 'Comparing strategies',
    command: 'The command',
    grading: 'Grading',
    transcripts: 'Transcripts',
    verification: 'Verification',
    element: 'The game element',
    'table-element': 'The table element',
    saves: 'Saves',
    errors: 'Errors',
    examples: 'Examples',
  },
  'API reference': {
    api: 'All entries',
    ...Object.fromEntries(entries.map((page) => [page, page.replace('.', '/')])),
  },
  'The project': {
    architecture: 'Architecture',
    performance: 'Performance',
    changelog: 'Changelog',
  },
};
