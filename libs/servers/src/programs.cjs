// Plain JavaScript, because the set-up scripts read it before anything is installed or built.
const { existsSync } = require('node:fs');
const { delimiter, join } = require('node:path');

const programs = {
  // The -core packages hold the server without a system service.
  mysql: {
    title: 'MySQL',
    files: ['mariadbd', 'mysqld'],
    apt: 'mariadb-server-core mariadb-client-core',
    brew: 'mariadb',
  },
  // Debian's redis-server is a system service and a link to redis-check-rdb, which serves when called by another name.
  redis: {
    title: 'Redis',
    files: ['redis-server', 'valkey-server', 'redis-check-rdb'],
    apt: 'redis-tools',
    brew: 'redis',
  },
  jdk: { title: 'Java', files: ['javac'], apt: 'default-jdk-headless', brew: 'openjdk@17' },
  maven: { title: 'Maven', files: ['mvn'], apt: 'maven', brew: 'maven' },
  chromium: {
    title: 'Chromium',
    files: ['chromium', 'chromium-browser', 'google-chrome', 'Chromium', 'Google Chrome'],
    apt: 'chromium',
    brew: 'google-chrome',
  },
  wrk: { title: 'wrk', files: ['wrk'], apt: 'wrk', brew: 'wrk' },
  cjkFont: {
    title: 'A Chinese font',
    files: ['NotoSansCJK-Regular.ttc', 'Hiragino Sans GB.ttc'],
    folders: ['/usr/share/fonts/opentype/noto', '/usr/share/fonts/noto-cjk', '/System/Library/Fonts'],
    apt: 'fonts-noto-cjk',
    brew: 'font-noto-sans-cjk-sc',
  },
};

const homebrewRoots = ['/opt/homebrew', '/usr/local', '/home/linuxbrew/.linuxbrew'];

function programFolders() {
  const path = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const homebrew = homebrewRoots.flatMap((root) => [`${root}/opt/openjdk@17/bin`, `${root}/bin`, `${root}/sbin`]);
  const applications = ['Chromium', 'Google Chrome'].map((name) => `/Applications/${name}.app/Contents/MacOS`);
  return [...path, '/usr/sbin', '/usr/libexec', ...homebrew, ...applications];
}

function findFile(files, folders = programFolders()) {
  return files.flatMap((file) => folders.map((folder) => join(folder, file))).find((path) => existsSync(path));
}

function findProgram(name) {
  // macOS has a /usr/bin/javac that only says that Java is missing.
  const isStub = (folder) => process.platform === 'darwin' && folder === '/usr/bin';
  const { files, folders = programFolders().filter((folder) => !isStub(folder)) } = programs[name];
  return findFile(files, folders);
}

function installCommand(names) {
  const packages = (manager) => names.map((name) => programs[name][manager]).join(' ');
  if (process.platform === 'darwin' || (!findFile(['apt-get']) && findFile(['brew']))) {
    return `brew install ${packages('brew')}`;
  }
  const apt = process.getuid?.() === 0 ? 'apt-get' : 'sudo apt-get';
  return `${apt} update && ${apt} install -y --no-install-recommends ${packages('apt')}`;
}

function describeMissing(names) {
  const titles = new Intl.ListFormat('en').format(names.map((name) => programs[name].title));
  return `${titles} ${names.length === 1 ? 'is' : 'are'} not installed`;
}

function requirePrograms(names) {
  const missing = names.filter((name) => !findProgram(name));
  if (missing.length > 0) throw new Error(`${describeMissing(missing)}. Run: ${installCommand(missing)}`);
}

function requireProgram(name) {
  requirePrograms([name]);
  return findProgram(name);
}

module.exports = { describeMissing, findFile, findProgram, installCommand, requireProgram, requirePrograms };
