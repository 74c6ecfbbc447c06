// Starts `varispv lsp` for HLSL files.

import * as vscode from "vscode";
import {
  DidChangeConfigurationNotification,
  LanguageClient,
  type ExecuteCommandSignature,
} from "vscode-languageclient/node";

let client: LanguageClient | undefined;

function settings(): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration("varispv");
}

/** What the server takes of the settings. */
function options(): { flags: string[] } {
  return { flags: settings().get<string[]>("flags", []) };
}

/** The server keeps a quick fix's flag only until it ends, so the flag goes into the settings instead. */
async function executeCommand(command: string, parameters: unknown[], next: ExecuteCommandSignature): Promise<unknown> {
  if (command !== "varispv.addFlag") {
    return (await next(command, parameters)) as unknown;
  }
  const { Workspace, Global } = vscode.ConfigurationTarget;
  const flags = [...options().flags, ...parameters];
  return settings().update("flags", flags, vscode.workspace.workspaceFolders ? Workspace : Global);
}

async function start(watcher: vscode.FileSystemWatcher): Promise<void> {
  await deactivate();
  const command = settings().get<string>("path", "varispv");
  client = new LanguageClient(
    "varispv",
    { command, args: ["lsp"] },
    {
      documentSelector: [
        { language: "hlsl", scheme: "file" },
        { language: "hlsl", scheme: "untitled" },
      ],
      initializationOptions: options,
      synchronize: { fileEvents: watcher },
      middleware: { executeCommand },
    },
  );
  try {
    await client.start();
  } catch {
    void vscode.window.showErrorMessage(`Cannot start "${command} lsp". Install varispv, or set varispv.path.`);
  }
}

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const watcher = vscode.workspace.createFileSystemWatcher("**/{varispv.toml,*.hlsl,*.hlsli,*.fx,*.fxh,*.h}");
  context.subscriptions.push(
    watcher,
    vscode.commands.registerCommand("varispv.restart", () => start(watcher)),
    vscode.commands.registerCommand("varispv.choose", () =>
      vscode.commands.executeCommand("editor.action.sourceAction"),
    ),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("varispv.path")) {
        await start(watcher);
      } else if (change.affectsConfiguration("varispv.flags")) {
        await client?.sendNotification(DidChangeConfigurationNotification.type, { settings: { varispv: options() } });
      }
    }),
  );
  await start(watcher);
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) {
    await client.stop();
  }
}
