//! The language server. This file is the protocol; the others answer its requests.

mod definition;
mod diagnostics;
mod hover;
mod needs;
mod places;
mod question;
mod workspace;

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

use lsp_server::{Connection, ErrorCode, Message, Notification, Request, Response};
use serde_json::{Value, json};
use varispv_diagnostics::{Diagnostic, Origin, codes};

use self::workspace::Workspace;

struct Server {
    connection: Connection,
    workspace: Workspace,
    /// The open files whose diagnostics are out of date.
    stale: BTreeSet<PathBuf>,
}

/// Serves an editor over standard input and output until it leaves, and says whether it asked for a shutdown first.
pub fn serve() -> Result<bool, Diagnostic> {
    let (connection, threads) = Connection::stdio();
    let greeting = json!({
        "serverInfo": { "name": "varispv", "version": env!("CARGO_PKG_VERSION") },
        "capabilities": {
            "textDocumentSync": { "openClose": true, "change": 1, "save": true },
            "hoverProvider": true,
            "definitionProvider": true,
            "codeActionProvider": { "codeActionKinds": ["quickfix"] },
        },
    });
    if let Err(error) = connection.initialize_start().and_then(|(id, _)| connection.initialize_finish(id, greeting)) {
        let message = format!("an editor has to start this command: {error}");
        return Err(Diagnostic::error(codes::tool::BAD_CALL, Origin::NONE, message));
    }
    let is_shut_down = Server { connection, workspace: Workspace::default(), stale: BTreeSet::new() }.serve();
    Ok(is_shut_down && threads.join().is_ok())
}

/// Keeps a fault in the compiler from ending the editor's session. The panic's message goes to the editor's log.
fn guarded<T>(work: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(work)).ok()
}

impl Server {
    /// Runs until the editor leaves, and says whether it asked for a shutdown first.
    fn serve(mut self) -> bool {
        let mut is_shut_down = false;
        loop {
            // Edits that have piled up are compiled once.
            while !is_shut_down
                && self.connection.receiver.is_empty()
                && let Some(path) = self.stale.pop_first()
            {
                self.publish(&path);
            }
            match self.connection.receiver.recv() {
                Ok(Message::Request(request)) if is_shut_down => {
                    let why = "the server is shut down".to_owned();
                    self.send(Response::new_err(request.id, ErrorCode::InvalidRequest as i32, why));
                }
                Ok(Message::Request(request)) if request.method == "shutdown" => {
                    is_shut_down = true;
                    self.send(Response::new_ok(request.id, ()));
                }
                Ok(Message::Request(request)) => self.answer(request),
                Ok(Message::Notification(note)) if note.method != "exit" => self.notice(&note.method, &note.params),
                Ok(Message::Response(_)) => {}
                _ => return is_shut_down,
            }
        }
    }

    fn send(&self, message: impl Into<Message>) {
        // If the editor has left, the next read says so.
        _ = self.connection.sender.send(message.into());
    }

    fn send_diagnostics(&self, parameters: Value) {
        self.send(Notification::new("textDocument/publishDiagnostics".to_owned(), parameters));
    }

    fn publish(&mut self, path: &std::path::Path) {
        let found = guarded(|| diagnostics::of_file(&mut self.workspace, path));
        for (manifest, report) in std::mem::take(&mut self.workspace.manifest_reports) {
            let diagnostics = diagnostics::of_manifest(&manifest, &report);
            self.send_diagnostics(json!({ "uri": places::uri(&manifest), "diagnostics": diagnostics }));
        }
        if let Some((diagnostics, open)) = found.zip(self.workspace.documents.get(path)) {
            self.send_diagnostics(json!({ "uri": open.uri, "version": open.version, "diagnostics": diagnostics }));
        }
    }

    fn notice(&mut self, method: &str, parameters: &Value) {
        let document = &parameters["textDocument"];
        let uri = document["uri"].as_str().unwrap_or_default();
        let (path, version) = (places::path(uri), document["version"].as_i64());
        let text = match method {
            "textDocument/didOpen" => document["text"].as_str(),
            "textDocument/didChange" => {
                parameters["contentChanges"].as_array().and_then(|all| all.last()?["text"].as_str())
            }
            "textDocument/didClose" if self.workspace.documents.remove(&path).is_some() => {
                self.send_diagnostics(json!({ "uri": uri, "diagnostics": [] }));
                None
            }
            "textDocument/didSave" | "workspace/didChangeWatchedFiles" => {
                self.workspace.forget_manifests();
                return self.stale.extend(self.workspace.documents.keys().cloned());
            }
            _ => return,
        };
        // A manifest is read from the disk, when it is saved.
        if let Some(text) = text.filter(|_| path.extension().is_none_or(|ending| ending != "toml")) {
            self.workspace.set_text(&path, uri, version, text);
        }
        self.stale.extend(self.workspace.users_of(&path));
    }

    fn answer(&mut self, Request { id, method, params }: Request) {
        let uri = params["textDocument"]["uri"].as_str().unwrap_or_default();
        let (path, workspace) = (places::path(uri), &mut self.workspace);
        let result = match method.as_str() {
            "textDocument/hover" => guarded(|| hover::answer(workspace, &path, &params["position"])),
            "textDocument/definition" => guarded(|| definition::answer(workspace, &path, &params["position"])),
            "textDocument/codeAction" => guarded(|| Some(diagnostics::fixes(workspace, &path, uri, &params["range"]))),
            _ => {
                return self.send(Response::new_err(
                    id,
                    ErrorCode::MethodNotFound as i32,
                    format!("no method {method}"),
                ));
            }
        };
        self.send(match result {
            Some(result) => Response::new_ok(id, result),
            None => Response::new_err(id, ErrorCode::InternalError as i32, "varispv failed; see its log".to_owned()),
        });
    }
}
