export interface Notice {
  id: number;
  text: string;
  tone: 'plain' | 'warning';
  /** The id of what it points to, once seeing that makes it needless. */
  about?: string;
  /** A way out, such as Undo. */
  offer?: { label: string; take(): void };
}

const SHOWN_MS = 6000;

class Notices {
  list = $state.raw<Notice[]>([]);
  #count = 0;

  show(notice: Omit<Notice, 'id'>): void {
    const id = ++this.#count;
    const others = this.list.filter(({ text }) => text !== notice.text).slice(-2);
    this.list = [...others, { ...notice, id }];
    setTimeout(() => this.dismiss(id), notice.offer ? 2 * SHOWN_MS : SHOWN_MS);
  }

  dismissAbout(about: string): void {
    this.list = this.list.filter((notice) => notice.about !== about);
  }

  dismiss(id: number): void {
    this.list = this.list.filter((notice) => notice.id !== id);
  }
}

export const notices = new Notices();
