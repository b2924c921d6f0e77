// Lets jest import a Lua script as a string, as the bundler does.
module.exports = { process: (text) => ({ code: `module.exports = ${JSON.stringify(text)};` }) };
