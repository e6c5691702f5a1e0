// Starts each language's server when its first file is opened.
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @type {Record<string, string>} */
const names = { goblin: "Goblin", untap: "Untap Script" };
/** @type {Map<string, LanguageClient>} */
const clients = new Map();

/** @param {vscode.TextDocument} document */
function serve({ languageId: language }) {
  if (!Object.hasOwn(names, language) || clients.has(language)) return;
  /** @type {string[]} */
  const [command, ...args] = vscode.workspace.getConfiguration("cardlathe").get(`${language}.command`, []);
  const client = new LanguageClient(`cardlathe.${language}`, names[language], { command, args }, {
    documentSelector: [{ language, scheme: "file" }, { language, scheme: "untitled" }],
  });
  clients.set(language, client);
  client.start();
}

/** @param {vscode.ExtensionContext} context */
exports.activate = (context) => {
  vscode.workspace.textDocuments.forEach(serve);
  context.subscriptions.push(vscode.workspace.onDidOpenTextDocument(serve));
};

exports.deactivate = () => Promise.all([...clients.values()].map((client) => client.stop()));
