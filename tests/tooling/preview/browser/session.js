// A scratch project, `cardrender preview` serving it, and a page of headless Chromium that shows it.
/** @import { Browser } from 'playwright-core' */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

export const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));
export const CARDRENDER = join(ROOT, 'build/bin/cardrender');

export function launchBrowser() {
  const executablePath = process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
  return chromium.launch({ executablePath });
}

export class Session {
  folder = mkdtempSync(join(tmpdir(), 'cardlathe-page-'));
  /** What the page threw, and what it asked of any other server. @type {string[]} */
  mishaps = [];

  /** @param {string} name @param {string | Buffer} content */
  write(name, content) {
    writeFileSync(join(this.folder, name), content);
  }

  /** @param {string} name */
  read(name) {
    return readFileSync(join(this.folder, name), 'utf8');
  }

  /** @param {Browser} browser @param {string[]} options */
  async start(browser, options) {
    this.server = spawn(CARDRENDER, ['preview', '--no-open', ...options], { cwd: this.folder, stdio: ['ignore', 'pipe', 'ignore'] });
    const [address] = await once(createInterface(this.server.stdout), 'line');
    this.page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
    this.page.on('pageerror', (error) => this.mishaps.push(error.stack ?? error.message));
    this.page.on('request', (request) => request.url().startsWith(address) || this.mishaps.push(request.url()));
    await this.page.goto(address);
    await this.page.waitForSelector('.tile img');
    return this.page;
  }

  async stop() {
    const mishaps = [...this.mishaps];
    await this.page?.close();
    if (this.server?.kill()) await once(this.server, 'exit');
    rmSync(this.folder, { recursive: true });
    return mishaps;
  }
}
