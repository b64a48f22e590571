import { decodeText } from '../formats/text.ts';
import { counted } from '../formats/words.ts';
import { Lines } from '../inspect/text/lines.ts';
import type { PacketFile } from '../model.ts';
import { findFrontmatter } from '../packet/frontmatter.ts';
import { PLATFORMS } from './platforms.ts';
import { readAs } from './read-as.ts';
import type { Remark } from './remark.ts';

const LONGEST_BODY_LINES = 500;
const LONGEST_BODY_WORDS = 4000;
const MOST_SHOUTS_IN_BODY = 4;
const LATEST_MOMENT = 300;
const SHOUT = /\b(?:MUST|CRITICAL|ALWAYS|NEVER|IMPORTANT|MANDATORY|REQUIRED)\b/g;
const MOMENT =
  /\b(?:when(?:ever)?|before|after|while|use (?:this |it )?(?:skill )?(?:for|to|on|if)|triggers? (?:on|for)|if the user)\b/i;

interface Advice {
  applies(description: string, name: string): boolean;
  message: string;
  fix: string;
}

const ADVICE: Advice[] = [
  {
    applies: (text) =>
      /^(?:this (?:is|skill|tool|plugin)|an? (?:\w+ ){0,2}(?:skill|tool|toolkit|assistant|collection|set)\b|skill (?:for|to|that)|i |we |you are|welcome)/i.test(
        text,
      ),
    message: 'The description opens by describing the skill, not the job',
    fix: 'Lead with what gets done: "Turns meeting notes into actions."',
  },
  {
    applies: (text) => !MOMENT.test(text.slice(0, LATEST_MOMENT)),
    message: 'The description does not say early on when to use the skill',
    fix: 'Put the moment of use right after the job: "Use when the user shares rough notes."',
  },
  {
    applies: (text) =>
      text.split(/\s+/).length < 8 ||
      /\b(?:helps? with|assists? with|various|all kinds of|anything (?:related|to do)|general[- ]purpose|\w+-related tasks|and more)\b/i.test(
        text,
      ),
    message: 'The description names a category, not exact jobs',
    fix: 'List the jobs in the words that a user would ask for them.',
  },
  {
    applies: (text) =>
      !/\b(?:not for|not (?:be )?(?:used|intended|meant)|do(?:es)? not (?:use|trigger|cover|handle)|don't use|never use|skip (?:it |this )?(?:for|when))\b/i.test(
        text,
      ),
    message: 'The description does not say what the skill is not for',
    fix: 'End with the nearest job that it should leave alone: "Not for writing agendas."',
  },
  {
    applies: (text, name) =>
      /\b(?:only (?:use |trigger |activate )?(?:when|if) (?:the user )?(?:explicitly|specifically)|(?:asks? for|mentions?|names?|invokes?|requests?) (?:this skill|it by name)|by name)\b/i.test(
        text,
      ) ||
      ['says', 'mentions', 'types', 'invokes', 'asks for'].some(
        (verb) =>
          name !== '' &&
          text
            .toLowerCase()
            .replace(/["'`/]/g, '')
            .includes(`${verb} ${name}`),
      ),
    message: 'The description waits for the user to name the skill',
    fix: 'Users ask for a job and seldom name a skill. Describe the request.',
  },
  {
    applies: (text) =>
      /\b\d{1,3}(?:\.\d)? ?\/ ?(?:5|10|100)\b|\b\d{2,3}(?:\.\d+)?% (?:accura|success|reliab|trigger|pass)|\b(?:best[- ]in[- ]class|world[- ]class|the (?:best|ultimate)(?! practi)|top[- ]rated|five[- ]star|award[- ]winning|grade A)\b|(?:^|\s)#1\b|\b(?:score|rated|rating):? \d/i.test(
        text,
      ),
    message: 'The description awards itself a rating',
    fix: 'Take it out. It matches no request, and uses room that a job could.',
  },
  {
    applies: (text) => text.search(SHOUT) >= 0,
    message: 'The description shouts',
    fix: 'Use a plain tone: capitals such as MUST and CRITICAL make newer models use a skill too often.',
  },
];

/** The description as a forgiving reader gets it, or nothing. */
export function descriptionOf(skill: PacketFile): { name: string; description: string } {
  const reading = readAs({ ...PLATFORMS.openclaw.reader, acceptsLowerCaseFile: true }, skill);
  const {
    name,
    description,
    when_to_use: when,
  } = 'fields' in reading ? reading.fields : ({} as Record<string, unknown>);
  const text = (value: unknown): string => (typeof value === 'string' ? value.trim() : '');
  return { name: text(name), description: `${text(description)} ${text(when)}`.trim() };
}

/** Notes on form. They do not measure how often a skill triggers. */
export function adviceFor(skill: PacketFile): Remark[] {
  const { text } = decodeText(skill.bytes);
  const lines = new Lines(text);
  const { name, description } = descriptionOf(skill);
  const at = { path: skill.path, ...lines.at(Math.max(0, text.search(/^description:/m))) };
  // The checks know English only.
  const isEnglish = description.replace(/[^a-z]/gi, '').length > description.length / 2;
  const remarks: Remark[] = ADVICE.filter(({ applies }) => isEnglish && applies(description, name)).map(
    ({ message, fix }) => ({ rule: 'advice.description', ...at, message, fix }),
  );

  const bodyStart = findFrontmatter(text)?.bodyStart ?? 0;
  const body = text.slice(bodyStart);
  const inBody = { rule: 'advice.body', path: skill.path, ...lines.at(bodyStart) };
  const [lineCount, wordCount] = [body.split('\n').length, body.split(/\s+/).length];
  if (lineCount > LONGEST_BODY_LINES || wordCount > LONGEST_BODY_WORDS) {
    remarks.push({
      ...inBody,
      message: `The body is long: ${counted(lineCount, 'line')}, ${counted(wordCount, 'word')}`,
    });
  }
  const shouts = body.match(SHOUT)?.length ?? 0;
  if (shouts > MOST_SHOUTS_IN_BODY)
    remarks.push({ ...inBody, message: `The body shouts ${shouts} times, with words such as MUST` });
  return remarks;
}
