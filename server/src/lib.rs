//! The language server. This file is the session; the others read messages, or answer one kind of request.
//!
//! Three threads share the work. One reads messages, one answers them in order, and one compiles for diagnostics, so that
//! no answer waits for those.

mod actions;
mod checker;
mod completion;
mod definition;
mod diagnostics;
mod hover;
mod lenses;
mod places;
mod project;
mod question;
mod references;
mod rename;
mod signature;
mod symbols;
mod text;
mod tokens;
mod transport;
mod unit;
mod workspace;

use std::collections::{BTreeSet, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use serde_json::{Value, json};
use varispv_diagnostics::{Diagnostic, Origin, codes};

use self::checker::{Checker, Verdict};
use self::transport::{ErrorCode, Refusal, log, notify, reply};
use self::workspace::Workspace;

/// What wakes the server.
enum Event {
    /// A message from the editor, or what is wrong with one.
    Message(Result<Value, String>),
    /// The diagnostics of a file are ready.
    Checked(Verdict),
    /// The editor has closed the stream.
    End,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Starting,
    Running,
    ShutDown,
}

/// What a request is about.
struct Request<'r> {
    /// The file, if it names one.
    path: &'r Path,
    parameters: &'r Value,
}

impl Request<'_> {
    /// The byte of the file that it is about.
    fn offset(&self, workspace: &Workspace) -> Option<usize> {
        places::offset(&unit::text_of(&workspace.documents, self.path), &self.parameters["position"])
    }
}

type Answer = Result<Value, Refusal>;

struct Method {
    name: &'static str,
    answer: fn(&mut Workspace, &Request) -> Answer,
    /// Whether its answer is of no use once the file has changed.
    expires: bool,
}

const METHODS: [Method; 13] = [
    Method { name: "textDocument/hover", answer: hover::answer, expires: true },
    Method { name: "textDocument/definition", answer: definition::answer, expires: false },
    Method { name: "textDocument/completion", answer: completion::answer, expires: false },
    Method { name: "textDocument/signatureHelp", answer: signature::answer, expires: false },
    Method { name: "textDocument/references", answer: references::answer, expires: false },
    Method { name: "textDocument/prepareRename", answer: rename::prepare, expires: false },
    Method { name: "textDocument/rename", answer: rename::answer, expires: true },
    Method { name: "textDocument/documentSymbol", answer: symbols::of_document, expires: true },
    Method { name: "textDocument/semanticTokens/full", answer: tokens::answer, expires: true },
    Method { name: "textDocument/codeLens", answer: lenses::answer, expires: true },
    Method { name: "textDocument/codeAction", answer: actions::answer, expires: true },
    Method { name: "workspace/symbol", answer: symbols::of_workspace, expires: false },
    Method { name: "workspace/executeCommand", answer: actions::execute, expires: false },
];

fn capabilities() -> Value {
    json!({
        "textDocumentSync": { "openClose": true, "change": 1, "save": true },
        "hoverProvider": true,
        "definitionProvider": true,
        "completionProvider": { "triggerCharacters": [".", ":", "[", "#", "\"", "<", "/", "("] },
        "signatureHelpProvider": { "triggerCharacters": ["(", ","] },
        "referencesProvider": true,
        "renameProvider": { "prepareProvider": true },
        "documentSymbolProvider": true,
        "workspaceSymbolProvider": true,
        "semanticTokensProvider": { "legend": tokens::legend(), "full": true },
        "codeLensProvider": {},
        "codeActionProvider": { "codeActionKinds": ["quickfix", "source"] },
        "executeCommandProvider": { "commands": actions::COMMANDS },
    })
}

struct Server {
    phase: Phase,
    events: Receiver<Event>,
    /// Those that have come and are still to be handled.
    queue: VecDeque<Event>,
    workspace: Workspace,
    checker: Checker,
    /// The requests by which the editor can be told to ask again.
    refreshes: Vec<&'static str>,
    /// How many requests the server has made.
    request_count: u64,
}

/// Serves an editor over standard input and output until it leaves, and says whether it asked for a shutdown first.
pub fn serve() -> Result<bool, Diagnostic> {
    let (sender, events) = mpsc::channel();
    let checker = Checker::start(sender.clone());
    std::thread::spawn(move || {
        let mut input = std::io::stdin().lock();
        while let Some(message) = transport::receive(&mut input) {
            _ = sender.send(Event::Message(message));
        }
        _ = sender.send(Event::End);
    });
    let mut server = Server {
        phase: Phase::Starting,
        events,
        queue: VecDeque::new(),
        workspace: Workspace::default(),
        checker,
        refreshes: Vec::new(),
        request_count: 0,
    };
    server.run();
    match server.phase {
        Phase::Starting => {
            let message = "an editor has to start this command: no `initialize` request came";
            Err(Diagnostic::error(codes::tool::BAD_CALL, Origin::NONE, message))
        }
        Phase::Running => {
            log("the editor left without a `shutdown` request");
            Ok(false)
        }
        Phase::ShutDown => Ok(true),
    }
}

/// Keeps a fault in the compiler from ending the editor's session. The panic's message goes to the editor's log.
fn guarded<T>(work: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(work)).ok()
}

impl Server {
    fn run(&mut self) {
        loop {
            self.queue.extend(self.events.try_iter());
            // Edits that have piled up are compiled once.
            if self.queue.is_empty() && self.phase == Phase::Running {
                guarded(|| self.start_checks());
            }
            match self.queue.pop_front().or_else(|| self.events.recv().ok()) {
                Some(Event::Message(Ok(message))) if message["method"] == "exit" => return,
                Some(Event::Message(Ok(message))) => self.handle(&message),
                Some(Event::Message(Err(fault))) => {
                    log(&fault);
                    reply(&Value::Null, Err(Refusal(ErrorCode::Parse, fault)));
                }
                Some(Event::Checked(verdict)) => self.publish(verdict),
                Some(Event::End) | None => return,
            }
        }
    }

    fn handle(&mut self, message: &Value) {
        match (message["method"].as_str(), message.get("id")) {
            (Some(method), Some(id)) => reply(id, self.answer(method, id, &message["params"])),
            (Some(method), None) if self.phase == Phase::Running => {
                _ = guarded(|| self.notice(method, &message["params"]))
            }
            (Some(_), None) => {}
            // The editor's answer to a request of the server's.
            (None, _) if message.get("result").or(message.get("error")).is_some() => {}
            (None, _) => {
                reply(&message["id"], Err(Refusal(ErrorCode::InvalidRequest, "no method is named".to_owned())))
            }
        }
    }

    /// Whether a notification that passes a test is waiting.
    fn is_coming(&self, method: &str, test: impl Fn(&Value) -> bool) -> bool {
        self.queue.iter().any(|event| match event {
            Event::Message(Ok(message)) => message["method"] == method && test(&message["params"]),
            _ => false,
        })
    }

    fn answer(&mut self, name: &str, id: &Value, parameters: &Value) -> Answer {
        let refuse = |code, why: &str| Err(Refusal(code, why.to_owned()));
        match (self.phase, name) {
            (Phase::Starting, "initialize") => return Ok(self.initialize(parameters)),
            (Phase::Starting, _) => return refuse(ErrorCode::NotInitialized, "`initialize` must come first"),
            (Phase::ShutDown, _) => return refuse(ErrorCode::InvalidRequest, "the server is shut down"),
            (Phase::Running, "shutdown") => {
                self.phase = Phase::ShutDown;
                return Ok(Value::Null);
            }
            (Phase::Running, _) => {}
        }
        let Some(method) = METHODS.iter().find(|method| method.name == name) else {
            return refuse(ErrorCode::MethodNotFound, &format!("no method {name}"));
        };
        let uri = &parameters["textDocument"]["uri"];
        if self.is_coming("$/cancelRequest", |later| later["id"] == *id) {
            return refuse(ErrorCode::Cancelled, "the request was cancelled");
        }
        if method.expires && self.is_coming("textDocument/didChange", |later| later["textDocument"]["uri"] == *uri) {
            return refuse(ErrorCode::ContentModified, "the file has changed");
        }
        let request = Request { path: &places::path(uri.as_str().unwrap_or_default()), parameters };
        guarded(|| (method.answer)(&mut self.workspace, &request))
            .unwrap_or_else(|| refuse(ErrorCode::Internal, "varispv failed; see its log"))
    }

    fn initialize(&mut self, parameters: &Value) -> Value {
        self.phase = Phase::Running;
        let folders = parameters["workspaceFolders"].as_array().into_iter().flatten().map(|folder| &folder["uri"]);
        let roots = folders.chain([&parameters["rootUri"]]).filter_map(Value::as_str).map(places::path);
        self.workspace.roots = BTreeSet::from_iter(roots);
        self.workspace.configure(&parameters["initializationOptions"]);
        for (feature, method) in
            [("semanticTokens", "workspace/semanticTokens/refresh"), ("codeLens", "workspace/codeLens/refresh")]
        {
            if parameters["capabilities"]["workspace"][feature]["refreshSupport"] == true {
                self.refreshes.push(method);
            }
        }
        json!({ "serverInfo": { "name": "varispv", "version": env!("CARGO_PKG_VERSION") }, "capabilities": capabilities() })
    }

    fn notice(&mut self, method: &str, parameters: &Value) {
        let document = &parameters["textDocument"];
        let uri = document["uri"].as_str().unwrap_or_default();
        let (path, version) = (places::path(uri), document["version"].as_i64());
        let changes = parameters["contentChanges"].as_array();
        match method {
            "textDocument/didOpen" | "textDocument/didChange" => {
                match document["text"].as_str().or_else(|| changes?.last()?["text"].as_str()) {
                    Some(text) => self.workspace.set_text(&path, uri, version, text),
                    None => log(&format!("`{method}` has no text")),
                }
            }
            "textDocument/didClose" if self.workspace.close(&path) => {
                notify("textDocument/publishDiagnostics", json!({ "uri": uri, "diagnostics": [] }));
            }
            "textDocument/didSave" => self.workspace.files_changed(&[path]),
            "workspace/didChangeWatchedFiles" => {
                let changed = parameters["changes"].as_array().into_iter().flatten();
                let paths: Vec<PathBuf> = changed.filter_map(|each| each["uri"].as_str()).map(places::path).collect();
                self.workspace.files_changed(&paths);
            }
            "workspace/didChangeConfiguration" => self.workspace.configure(&parameters["settings"]["varispv"]),
            _ => {}
        }
        self.checker.drop_work_on(&self.workspace.stale);
    }

    fn start_checks(&mut self) {
        for path in std::mem::take(&mut self.workspace.stale) {
            if self.workspace.documents.contains_key(&path) {
                let units = self.workspace.units(&path);
                self.checker.check(path, units, self.workspace.documents.clone());
            }
        }
        for (manifest, report) in std::mem::take(&mut self.workspace.manifest_reports) {
            let diagnostics = diagnostics::of_manifest(&manifest, &report);
            notify(
                "textDocument/publishDiagnostics",
                json!({ "uri": places::uri(&manifest), "diagnostics": diagnostics }),
            );
        }
        if std::mem::take(&mut self.workspace.has_new_context) {
            for method in &self.refreshes {
                self.request_count += 1;
                transport::send(json!({ "id": self.request_count, "method": method }));
            }
        }
    }

    fn publish(&mut self, verdict: Verdict) {
        if !self.checker.is_current(&verdict) || self.workspace.stale.contains(&verdict.path) {
            return;
        }
        if let Some(open) = self.workspace.documents.get(&verdict.path) {
            let parameters =
                json!({ "uri": open.uri, "version": open.version, "diagnostics": verdict.findings.diagnostics });
            notify("textDocument/publishDiagnostics", parameters);
            self.workspace.findings.insert(verdict.path, verdict.findings);
        }
    }
}
