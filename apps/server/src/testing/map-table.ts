import sharp from 'sharp';
import { gathering, Host } from './host.ts';

export const RED = { r: 220, g: 20, b: 20 };

export const redPicture = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 3, background: RED } });

/** A gathering with the means to upload to it. */
export async function mapTable(at = new Host()) {
  const all = await gathering(at);
  const { host, gm } = all;
  const address = `${host.origin}/api/tables/${gm.pass.table}`;
  const call = (path: string, key: string, body?: Uint8Array | string) =>
    fetch(address + path, {
      method: body === undefined ? 'GET' : 'POST',
      headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
      body,
    });
  async function upload(body: Uint8Array | string, query = 'name=map', key = gm.pass.key) {
    const news = (await (await call(`/maps?${query}`, key, body)).text()).trim().split('\n');
    await all.settled();
    return JSON.parse(news.at(-1)!);
  }
  const layout = () => gm.table.scene!.layout;
  const tile = (name: string, key = gm.pass.key) =>
    call(`/pictures/${layout().picture!.id}/${name}`, key);
  return { ...all, call, upload, layout, tile };
}

/** The share of a picture that is red. */
export async function redShare(picture: Response | Blob) {
  const data = await sharp(await picture.arrayBuffer())
    .removeAlpha()
    .raw()
    .toBuffer();
  const reds = data.filter((red, at) => at % 3 === 0 && red > 100 && data[at + 2]! < 100);
  return (3 * reds.length) / data.length;
}
