import { readFile } from 'node:fs/promises';

/** Drives the Your data screen of a GamePage. */
export class DataPage {
  constructor(game) {
    this.game = game;
    this.dialog = game.page.getByRole('dialog', { name: /^(Settings|Your data)$/ });
  }

  button = (name) => this.dialog.getByRole('button', { name, exact: true });
  open = () => this.game.menu('Your data');

  /** The text of the file that a button saves. */
  async download(name = 'Export') {
    const started = this.game.page.waitForEvent('download');
    await this.button(name).click();
    return readFile(await (await started).path(), 'utf8');
  }

  async pick(content, name = 'backup.json') {
    const asked = this.game.page.waitForEvent('filechooser');
    // A test is quick enough for two clicks to pass for a double one.
    await this.button('Import').press('Enter');
    const file = { name, mimeType: 'application/json', buffer: Buffer.from(content) };
    await (await asked).setFiles(file);
  }

  async confirm() {
    await this.dialog.locator('footer').getByRole('button', { name: 'Import' }).click();
    await this.dialog.getByText('has been imported').waitFor();
  }

  /** The figures on the screen, by their names. */
  figures() {
    return this.dialog
      .locator('dl > div')
      .evaluateAll((rows) =>
        Object.fromEntries(rows.map((row) => [...row.children].map((cell) => cell.textContent))),
      );
  }
}
