import { type Signal, signal } from '@preact/signals';
import { parseSettings, type Settings } from '../../formats/settings.ts';
import type { Archive } from '../storage/archive.ts';

/** The settings in force. A change takes effect at once, and is saved. */
export class Preferences {
  private readonly archive: Archive;
  private readonly settings: Signal<Settings>;

  constructor(archive: Archive, settings: Settings) {
    this.archive = archive;
    this.settings = signal(settings);
  }

  get value(): Settings {
    return this.settings.value;
  }

  /** The value, without following it. */
  peek(): Settings {
    return this.settings.peek();
  }

  change(changes: Partial<Settings>): void {
    this.settings.value = { ...this.peek(), ...changes };
    this.archive.write({ settings: changes });
  }

  /** Takes up what another tab has chosen. */
  async catchUp(): Promise<void> {
    const stored = parseSettings(await this.archive.settings());
    if (JSON.stringify(stored) !== JSON.stringify(this.peek())) this.settings.value = stored;
  }
}
