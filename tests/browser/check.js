// check.js CHROMIUM FOLDER - use the reports that run.sh has put in the folder, as a reader would.
'use strict';
const assert = require('node:assert/strict');
const fs = require('node:fs');
const {Browser} = require('./chromium.js');

const DESKTOP = {width: 1400, height: 900};
const PHONE = {width: 360, height: 740, mobile: true};
const PAPER = {width: 718, height: 1047}; // A4 inside margins of 1 cm, in CSS pixels
const POINTS_A_PIXEL = 0.75;
const PATIENCE_SECONDS = 300;

const [program, folder] = process.argv.slice(2);
const browser = new Browser(program, `${folder}/profile`);
const read = name => fs.readFileSync(`${folder}/${name}`, 'utf8');
const lastTurn = read('seed-1.log').match(/^turn /gm).length;

// These functions run inside the page.

function turnShown() {
	const chapters = [...document.querySelectorAll('section')];
	const caption = [...document.querySelectorAll('#map g > text')]
		.filter(text => getComputedStyle(text.parentNode).display !== 'none')
		.map(text => text.textContent)
		.find(words => /^(Before|Position|Victory|A draw|Defeat)/.test(words));
	return {
		slider: +document.getElementById('turn').value,
		chapter: document.querySelector('#outcome[aria-current]')
			? chapters.length - 1
			: chapters.findIndex(chapter => chapter.hasAttribute('aria-current')),
		map: /^Before/.test(caption)
			? 0
			: +(caption.match(/turn (\d+)/)?.[1] ?? chapters.length - 1),
	};
}

// All but the legend, which in a report is the last turn's and may explain more.
function inkOf(source) {
	const legend = 'svg > g[transform], svg > g[transform] + text';
	const svg = source
		? new DOMParser().parseFromString(source, 'image/svg+xml')
		: document.querySelector('#map');
	return [...svg.querySelectorAll('path, use, text')]
		.filter(shape => !shape.closest(`[display], ${legend}`))
		.map(shape => [...shape.attributes].map(a => a.value) + shape.textContent)
		.sort();
}

// In every turn: the labels that overlap another or leave the paper.
function collisions(font) {
	const svg = document.querySelector('svg');
	const slider = document.getElementById('turn');
	const paper = svg.viewBox.baseVal;
	const found = [];
	if (font) svg.style.fontFamily = font;
	for (let turn = 0; turn <= +slider.max; turn++) {
		slider.value = turn;
		slider.dispatchEvent(new Event('input'));
		const labels = [...svg.querySelectorAll('text')]
			.filter(text => !text.closest('[display]'))
			.map(text => {
				// The legend's samples are drawn about the origin, and moved into place.
				const box = text.getBBox();
				const moved = text.parentNode.transform.baseVal.consolidate()?.matrix;
				if (moved) [box.x, box.y] = [box.x + moved.e, box.y + moved.f];
				return [text.textContent, box];
			});
		labels.forEach(([words, a], i) => {
			if (!a.width || a.x < paper.x || a.x + a.width > paper.x + paper.width)
				found.push(`turn ${turn}: ${words} is not on the paper`);
			for (const [others, b] of labels.slice(0, i))
				if (
					a.x < b.x + b.width &&
					b.x < a.x + a.width &&
					a.y < b.y + b.height &&
					b.y < a.y + a.height
				)
					found.push(`turn ${turn}: ${words} overlaps ${others}`);
		});
	}
	return found;
}

// The height in pixels of the smallest lettering that is laid out in these drawings.
function smallestLettering([selector, but = 'title']) {
	const sizes = [...document.querySelectorAll(`${selector} text:not(${but})`)]
		.filter(text => text.getBoundingClientRect().width)
		.map(text => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a);
	return sizes.length ? Math.min(...sizes) : 0;
}

// Whether the name of a square is in the part of the map that shows.
function squareInView(name) {
	const label = [...document.querySelectorAll('#square-names text')]
		.find(text => text.textContent === name)
		.getBoundingClientRect();
	const map = document.getElementById('map').getBoundingClientRect();
	return (
		label.width > 0 &&
		label.left >= map.left &&
		label.right <= map.right &&
		label.top >= map.top &&
		label.bottom <= map.bottom
	);
}

// In every turn: the fields that lie on another or on a road, and the counters that are in water.
function misplaced() {
	const slider = document.getElementById('turn');
	const found = new Set();
	const showing = selector =>
		[...document.querySelectorAll(`#map [data-from]:not([display]) ${selector}`)];
	const outline = path =>
		Array.from({length: path.getTotalLength() / 8}, (_, i) => path.getPointAtLength(8 * i));
	const outlines = new Map();
	const crosses = (path, area) => {
		if (!outlines.has(path)) outlines.set(path, [path.getBBox(), outline(path)]);
		const [box, points] = outlines.get(path);
		const near = area.getBBox();
		if (box.x > near.x + near.width || near.x > box.x + box.width) return false;
		return points.some(point => area.isPointInFill(point));
	};
	const checked = new Set();
	for (let turn = 0; turn <= +slider.max; turn++) {
		slider.value = turn;
		slider.dispatchEvent(new Event('input'));
		const others = showing(':is(.field, .road, .water)');
		const fresh = others.filter(path => !checked.has(path));
		for (const field of showing('.field'))
			for (const other of checked.has(field) ? fresh : others)
				if (other !== field && crosses(other, field))
					found.add(`turn ${turn}: a ${other.classList} crosses a field`);
		fresh.forEach(path => checked.add(path));

		const river = showing(':is(.water, .water-guess)');
		for (const counter of showing('title + use')) {
			const {x, y, width, height} = counter.getBBox();
			const matrix = counter.transform.baseVal.consolidate().matrix;
			const corners = [0.1, 0.9].flatMap(across =>
				[0.1, 0.9].map(down =>
					new DOMPoint(x + width * across, y + height * down).matrixTransform(matrix),
				),
			);
			if (corners.some(corner => river.some(water => water.isPointInFill(corner))))
				found.add(`turn ${turn}: ${counter.previousSibling.textContent} is in the river`);
		}
	}
	return [...found];
}

const nextFrames = () =>
	new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));

// The checks.

async function expectTurn(page, turn) {
	await page.ask(nextFrames);
	assert.deepEqual(await page.ask(turnShown), {slider: turn, chapter: turn, map: turn});
}

async function expectNoSidewaysScroll(page, screen) {
	assert.equal(await page.ask(() => document.documentElement.scrollWidth <= innerWidth), true);
	assert.equal(await page.ask(() => innerWidth), screen.width);
}

async function keysStep(page) {
	await expectTurn(page, lastTurn);
	await page.press('ArrowRight');
	await expectTurn(page, lastTurn);
	for (const back of [1, 2]) {
		await page.press('ArrowLeft');
		await expectTurn(page, lastTurn - back);
	}
	await page.press('ArrowRight');
	await expectTurn(page, lastTurn - 1);
}

async function controlsStep(page) {
	await page.click('#turn', 0.97, 0);
	await expectTurn(page, 0);
	await page.press('ArrowLeft');
	await expectTurn(page, 0);
	await page.press('ArrowRight'); // one step, though the slider has the focus too
	await expectTurn(page, 1);
	await page.click('#later');
	await expectTurn(page, 2);
	await page.click('#earlier');
	await expectTurn(page, 1);
}

async function mapAndStoryShow(page, screen) {
	await page.ask(() => document.querySelectorAll('section')[12].scrollIntoView());
	await page.ask(nextFrames);
	const {chapter} = await page.ask(turnShown);
	assert.ok(chapter >= 12 && chapter < lastTurn, 'the map follows a reader who scrolls');
	await page.press('ArrowLeft');
	await expectTurn(page, chapter - 1);
	const map = await page.box('figure');
	const heading = await page.box('[aria-current] h2');
	assert.ok(map.top > -1 && map.bottom <= screen.height, 'the map stays on the screen');
	assert.ok(heading.top >= 0 && heading.bottom <= screen.height, 'so does the turn in hand');
	assert.ok(screen.mobile ? heading.top >= map.bottom : heading.left >= map.right);
	await expectNoSidewaysScroll(page, screen);
}

async function opensAtTheOutcome(page, screen) {
	await expectTurn(page, lastTurn);
	const outcome = await page.box('#outcome[aria-current]');
	assert.ok(outcome.top < screen.height, 'the words that go with the map are in sight');
	const verdict = read('seed-1.log').match(/^end .*? # (.*)/m)[1];
	assert.ok((await page.ask(() => document.querySelector('article p').textContent)) === verdict);
}

async function turningPointsLeadToTheirTurns(page) {
	const turn = await page.ask(() => +document.querySelector('#outcome a').hash.match(/\d+/));
	await page.click('#outcome a', 0.2);
	await expectTurn(page, turn);
}

async function remarksPrint(page) {
	await page.send('Emulation.setEmulatedMedia', {media: 'print'});
	assert.ok((await page.box('blockquote')).height > 0);
}

async function buttonStaysPut(page) {
	const before = await page.box('#earlier');
	for (const back of [1, 2, 3]) {
		await page.click('#earlier');
		await expectTurn(page, lastTurn - back);
		assert.deepEqual(await page.box('#earlier'), before);
	}
}

async function printsTheLastMap(page) {
	await page.ask(() => document.querySelector('section').scrollIntoView());
	await page.ask(nextFrames);
	assert.ok((await page.ask(turnShown)).map < lastTurn);
	await page.send('Emulation.setEmulatedMedia', {media: 'print'});
	assert.equal((await page.ask(turnShown)).map, lastTurn);
	await page.send('Emulation.setEmulatedMedia', {media: 'screen'});
	await page.ask(() => scrollTo(0, 0));
	await expectTurn(page, lastTurn);
}

async function enlargedMapFollows(page) {
	assert.ok(await page.ask(() => document.getElementById('enlarge').checked));
	const legendNames = 'g[transform] + text'; // a long one is set smaller, to fit its cell
	assert.ok((await page.ask(smallestLettering, ['#map', legendNames])) >= 11);
	const fights = [...read('wide.log').matchAll(/^fight at=(\w+) .*? # (.*)/gm)];
	for (const [, square, sentence] of [fights[0], fights.at(-1), fights[fights.length >> 1]]) {
		await page.ask(words => {
			const told = [...document.querySelectorAll('p')].find(p => p.textContent === words);
			const figure = document.querySelector('figure');
			const line = innerWidth < innerHeight ? figure.offsetHeight : 0;
			scrollBy(0, told.getBoundingClientRect().top - line - 30);
		}, sentence);
		await page.ask(nextFrames);
		assert.ok(await page.ask(squareInView, square), `${square} is in view`);
	}
}

async function wideBoardPrintsInStrips(page) {
	await page.send('Emulation.setEmulatedMedia', {media: 'print'});
	assert.equal((await page.box('figure')).height, 0);
	assert.ok((await page.ask(smallestLettering, ['#strips'])) * POINTS_A_PIXEL >= 6.5);
	const strips = await page.ask(() =>
		[...document.querySelectorAll('#strips svg')].map(svg => ({
			height: svg.getBoundingClientRect().height,
			letters: [...svg.querySelectorAll('.index')].map(text => text.textContent).join(''),
		})),
	);
	assert.ok(strips.every(strip => strip.height <= PAPER.height));
	assert.equal(
		strips.map(strip => strip.letters.replace(/\d|(.)(?=\1)/g, '')).join(' '),
		' ABCDEF GHIJKL MNOPQR STUVWX',
	);
}

async function readsWithoutScripts(page, screen) {
	assert.equal((await page.box('nav')).height, 0);
	assert.equal((await page.ask(turnShown)).map, lastTurn);
	const verdict = read('seed-1.log').match(/^end .*? # (.*)/m)[1];
	assert.ok((await page.ask(() => document.body.innerText)).includes(verdict));

	const folded = await page.box('details');
	await page.click('summary');
	assert.ok((await page.box('details')).height > folded.height);
	const small = await page.box('svg');
	await page.click('#enlarge');
	assert.ok((await page.box('svg')).width > small.width);
	await expectNoSidewaysScroll(page, screen);
}

async function matchesMapdraw(page) {
	for (let turn = lastTurn - 1; turn >= 0; turn--) {
		await page.press('ArrowLeft');
		if (fs.existsSync(`${folder}/turn-${turn}.svg`))
			assert.deepEqual(
				await page.ask(inkOf),
				await page.ask(inkOf, read(`turn-${turn}.svg`)),
			);
	}
	await expectTurn(page, 0);
}

async function wordsStayText(page, screen) {
	assert.match(await page.ask(() => document.title), /^<\/title><script>/);
	assert.equal(await page.ask(() => document.querySelectorAll('img, script').length), 1);
	await expectNoSidewaysScroll(page, screen);
}

// The second font is a wide one, such as a reader without Times may be given.
async function labelsKeepApart(page) {
	for (const font of [null, 'DejaVu Serif, Georgia, serif'])
		assert.deepEqual(await page.ask(collisions, font), []);
}

async function groundKeepsApart(page) {
	assert.deepEqual(await page.ask(misplaced), []);
}

async function run(check, file, screen) {
	const name = `${check.name}: ${file} at ${screen.width}`;
	try {
		await browser.visit(`${folder}/${file}`, screen, page => check(page, screen));
		console.log(`ok ${name}`);
	} catch (error) {
		console.log(`not ok ${name}\n${error.stack}`);
		process.exitCode = 1;
	}
}

const EVERY_SCREEN = [opensAtTheOutcome, keysStep, controlsStep, buttonStaysPut, mapAndStoryShow];

async function main() {
	for (const screen of [DESKTOP, PHONE]) {
		for (const check of EVERY_SCREEN)
			await run(check, 'seed-1.html', screen);
		await run(enlargedMapFollows, 'wide.html', screen);
		await run(readsWithoutScripts, 'seed-1.html', {...screen, scripts: false});
	}
	await run(turningPointsLeadToTheirTurns, 'seed-1.html', DESKTOP);
	await run(remarksPrint, 'words.html', PAPER);
	await run(printsTheLastMap, 'seed-1.html', DESKTOP);
	await run(wideBoardPrintsInStrips, 'wide.html', PAPER);
	await run(matchesMapdraw, 'seed-1.html', DESKTOP);
	await run(wordsStayText, 'words.html', PHONE);
	for (const file of fs.readdirSync(folder).filter(name => name.endsWith('.html')))
		for (const check of [labelsKeepApart, groundKeepsApart]) await run(check, file, DESKTOP);
	await browser.close();
}

setTimeout(() => {
	console.log(`not ok: no end after ${PATIENCE_SECONDS} seconds`);
	browser.child.kill();
	process.exit(1);
}, PATIENCE_SECONDS * 1000).unref();
main();
