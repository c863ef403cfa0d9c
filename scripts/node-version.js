// Ends the process on a Node that is too old. This file and setup.js keep to syntax it can read.
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
const isSupported = (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;

if (!isSupported) {
  console.error(
    `Wordrace needs Node.js 20.19+ or 22.12+, and this is ${process.versions.node}. ` +
      'Get the LTS release at https://nodejs.org/.',
  );
  process.exit(1);
}
