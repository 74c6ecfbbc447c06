//! The editor's side of the Language Server Protocol, over a child's standard input and output.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};

/// A running language server.
pub struct Editor {
    server: Child,
    replies: BufReader<ChildStdout>,
    /// The notifications that have come and not been asked for.
    pub unread: Vec<Value>,
    count: i64,
}

/// A file's URI, escaped as VS Code does it.
pub fn uri(path: &Path) -> String {
    let path = path.to_str().expect("a path in Unicode").replace('\\', "/");
    format!("file:///{}", path.trim_start_matches('/').replace(' ', "%20").replace(':', "%3A"))
}

impl Editor {
    /// Starts `program lsp`, and greets it.
    pub fn start(program: &str) -> Editor {
        let server = Command::new(program).arg("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut server = server.expect("a server");
        let replies = BufReader::new(server.stdout.take().expect("a pipe"));
        let mut editor = Editor { server, replies, unread: Vec::new(), count: 0 };
        assert_eq!(
            editor.request("initialize", json!({ "capabilities": {} }))["result"]["capabilities"]["hoverProvider"],
            true
        );
        editor.notify("initialized", json!({}));
        editor
    }

    fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = "2.0".into();
        let (body, pipe) = (message.to_string(), self.server.stdin.as_mut().expect("a pipe"));
        pipe.write_all(format!("Content-Length: {}\r\n\r\n{body}", body.len()).as_bytes()).expect("a live server");
    }

    /// The first message that passes a test.
    fn wait_for(&mut self, test: impl Fn(&Value) -> bool) -> Value {
        loop {
            if let Some(at) = self.unread.iter().position(&test) {
                return self.unread.remove(at);
            }
            let mut header = String::new();
            while !header.ends_with("\r\n\r\n") {
                assert!(self.replies.read_line(&mut header).expect("a header") > 0, "the server has left");
            }
            let mut body = vec![0; header.trim().trim_start_matches("Content-Length: ").parse().expect("a length")];
            self.replies.read_exact(&mut body).expect("a body");
            self.unread.push(serde_json::from_slice(&body).expect("JSON"));
        }
    }

    /// Sends a notification.
    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(json!({ "method": method, "params": params }));
    }

    /// Sends a request, and gives the whole response.
    pub fn request(&mut self, method: &str, params: Value) -> Value {
        self.count += 1;
        let id = self.count;
        self.send(json!({ "id": id, "method": method, "params": params }));
        self.wait_for(|message| message["id"] == id)
    }

    /// The next diagnostics for a file.
    pub fn diagnostics(&mut self, path: &Path) -> Vec<Value> {
        let is_it = |message: &Value| {
            message["params"]["uri"].as_str().map(|it| it.replace("%3A", ":")) == Some(uri(path).replace("%3A", ":"))
        };
        self.wait_for(is_it)["params"]["diagnostics"].as_array().expect("a list").clone()
    }

    /// Opens a file with a text, and gives its diagnostics.
    pub fn open(&mut self, path: &Path, text: &str) -> Vec<Value> {
        let document = json!({ "uri": uri(path), "languageId": "hlsl", "version": 0, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
        self.diagnostics(path)
    }

    /// Replaces the text of an open file, and gives its diagnostics.
    pub fn edit(&mut self, path: &Path, text: &str) -> Vec<Value> {
        self.count += 1;
        let document = json!({ "uri": uri(path), "version": self.count });
        self.notify(
            "textDocument/didChange",
            json!({ "textDocument": document, "contentChanges": [{ "text": text }] }),
        );
        self.diagnostics(path)
    }

    /// Shuts the server down, and says whether it ended well.
    pub fn quit(mut self) -> bool {
        self.request("shutdown", Value::Null);
        self.notify("exit", Value::Null);
        self.server.wait().expect("a status").success()
    }
}
