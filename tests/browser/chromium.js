// Enough of the DevTools protocol, over Chromium's pipe, to open a file and use it as a reader.
'use strict';
const {spawn} = require('node:child_process');
const {once} = require('node:events');
const {pathToFileURL} = require('node:url');

const flags = [
	'--headless',
	'--remote-debugging-pipe',
	'--disable-gpu',
	'--disable-quic',
	'--no-first-run',
	'--disable-background-networking',
	'--disable-component-update',
	'--disable-sync',
	'--disable-smooth-scrolling',
	...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), // it will not start as root otherwise
];

class Browser {
	constructor(program, profile) {
		this.child = spawn(program, [...flags, `--user-data-dir=${profile}`], {
			stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
		});
		this.calls = new Map();
		this.lastId = 0;
		let pending = '';
		this.child.stdio[4].setEncoding('utf8').on('data', text => {
			const messages = (pending + text).split('\0');
			pending = messages.pop();
			messages.forEach(message => this.receive(JSON.parse(message)));
		});
		this.child.on('exit', () =>
			this.calls.forEach(call => call.reject(Error('Chromium quit'))),
		);
	}

	receive({id, result, error, method, params}) {
		if (!id) return this.child.emit(method, params);
		const call = this.calls.get(id);
		this.calls.delete(id);
		return error ? call.reject(Error(error.message)) : call.resolve(result);
	}

	send(method, params = {}, sessionId = undefined) {
		const id = ++this.lastId;
		this.child.stdio[3].write(JSON.stringify({id, method, params, sessionId}) + '\0');
		return new Promise((resolve, reject) => this.calls.set(id, {resolve, reject}));
	}

	// Runs `use` on the file in a tab of its own. A script error or a request for more fails it.
	async visit(file, {width, height, mobile = false, scripts = true}, use) {
		const {targetId} = await this.send('Target.createTarget', {url: 'about:blank'});
		const {sessionId} = await this.send('Target.attachToTarget', {targetId, flatten: true});
		const page = new Page((method, params) => this.send(method, params, sessionId));
		const url = pathToFileURL(file).href;
		const faults = [];
		const watchers = Object.entries({
			'Runtime.exceptionThrown': event =>
				faults.push(event.exceptionDetails.exception.description),
			'Network.requestWillBeSent': event =>
				event.request.url === url || faults.push(event.request.url),
		});
		watchers.forEach(watcher => this.child.on(...watcher));
		for (const domain of ['Page', 'Runtime', 'Network']) await page.send(`${domain}.enable`);
		await page.send('Emulation.setDeviceMetricsOverride', {
			width,
			height,
			mobile,
			deviceScaleFactor: 1,
		});
		await page.send('Emulation.setScriptExecutionDisabled', {value: !scripts});
		await Promise.all([
			once(this.child, 'Page.loadEventFired'),
			page.send('Page.navigate', {url}),
		]);
		try {
			await use(page);
		} finally {
			watchers.forEach(watcher => this.child.off(...watcher));
			await this.send('Target.closeTarget', {targetId});
		}
		if (faults.length) throw Error(faults.join('\n'));
	}

	async close() {
		this.send('Browser.close').catch(() => {});
		await once(this.child, 'exit');
	}
}

class Page {
	constructor(send) {
		this.send = send;
	}

	// Calls a function inside the page.
	async ask(question, ...values) {
		const {result, exceptionDetails} = await this.send('Runtime.evaluate', {
			expression: `(${question})(...${JSON.stringify(values)})`,
			returnByValue: true,
			awaitPromise: true,
		});
		if (exceptionDetails) throw Error(exceptionDetails.exception.description);
		return result.value;
	}

	async press(key) {
		const windowsVirtualKeyCode = {End: 35, Home: 36, ArrowLeft: 37, ArrowRight: 39}[key];
		for (const type of ['rawKeyDown', 'keyUp'])
			await this.send('Input.dispatchKeyEvent', {
				type,
				key,
				code: key,
				windowsVirtualKeyCode,
			});
	}

	box(selector) {
		return this.ask(s => document.querySelector(s).getBoundingClientRect().toJSON(), selector);
	}

	// Presses and lets go at two shares of an element's width: a click, or a drag.
	async click(selector, from = 0.5, to = from) {
		await this.ask(s => document.querySelector(s).scrollIntoView({block: 'nearest'}), selector);
		const {left, top, width, height} = await this.box(selector);
		for (const [type, share] of [
			['mousePressed', from],
			['mouseMoved', to],
			['mouseReleased', to],
		])
			await this.send('Input.dispatchMouseEvent', {
				type,
				x: left + width * share,
				y: top + height / 2,
				button: 'left',
				clickCount: 1,
			});
	}
}

module.exports = {Browser};
