// A setup as a link's fragment: "#v1." and then its JSON, gzipped, in base64url.
import { whole } from '../../shared/numbers.ts';
import { setupSchema, type Setup } from './setup.ts';

const VERSION = '1';
const LONGEST_LINK = 16_000;
const MOST_BYTES = 300_000;

const DAMAGED = 'This link is damaged, or was cut short when it was copied. Ask for it again.';
const NEWER = 'This link was made by another version of the lab, and this one cannot read it.';
const OVERSIZED = 'This link holds more than the lab ever puts in one, so it was not opened.';
const TOO_MUCH = `These strategies are too long for a link, which holds ${whole(LONGEST_LINK)} characters. Shorten or remove one, or send its text instead.`;

export const isLink = (fragment: string) => /^#v\d/.test(fragment);

export async function writeLink(setup: Setup): Promise<{ fragment?: string; problem?: string }> {
  const json = new Blob([JSON.stringify(setup)]);
  if (json.size > MOST_BYTES) return { problem: TOO_MUCH };
  const packed = json.stream().pipeThrough(new CompressionStream('gzip'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const fragment = `#v${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
  return fragment.length > LONGEST_LINK ? { problem: TOO_MUCH } : { fragment };
}

export async function readLink(fragment: string): Promise<{ setup?: Setup; problem?: string }> {
  if (fragment.length > LONGEST_LINK) return { problem: OVERSIZED };
  // A link at the end of a sentence often takes the full stop along.
  const [, version, data = ''] = /^#v(\d+)\.([\w-]+)[.,;:!?)]*$/.exec(fragment) ?? [];
  if (version !== VERSION) return { problem: version ? NEWER : DAMAGED };
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MOST_BYTES) stream.error();
      else stream.enqueue(chunk);
    },
  });
  try {
    const binary = atob(data.replaceAll('-', '+').replaceAll('_', '/'));
    const packed = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]).stream();
    const json = packed.pipeThrough(new DecompressionStream('gzip')).pipeThrough(limit);
    return { setup: setupSchema.parse(await new Response(json).json()) };
  } catch {
    return { problem: size > MOST_BYTES ? OVERSIZED : DAMAGED };
  }
}
