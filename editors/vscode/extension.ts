// Starts mspglsl-lsp for GLSL documents, and passes the settings on.
import { workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

let client: LanguageClient | undefined;

export async function activate(): Promise<void> {
  const settings = workspace.getConfiguration("mspglsl");
  client = new LanguageClient(
    "mspglsl",
    { command: settings.get("server", "mspglsl-lsp") },
    {
      documentSelector: [{ language: "glsl", scheme: "file" }, { language: "glsl", scheme: "untitled" }],
      initializationOptions: { flags: settings.get("flags"), batchFile: settings.get("batchFile") },
      synchronize: {
        configurationSection: "mspglsl",
        fileEvents: workspace.createFileSystemWatcher("**/*.{batch,glsl,glslh,h,inc}"),
      },
    },
  );
  await client.start();
}

export async function deactivate(): Promise<void> {
  await client?.stop();
}
