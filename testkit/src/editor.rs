//! The editor's side of the Language Server Protocol, over a child's standard input and output.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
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

/// The position of a byte of a text.
pub fn position(text: &str, offset: usize) -> Value {
    let line = text[..offset].rsplit('\n').next().unwrap_or_default();
    json!({ "line": text[..offset].matches('\n').count(), "character": line.encode_utf16().count() })
}

/// Makes a workspace edit on the disk, and gives each file with its old bytes. The edited lines must be ASCII.
pub fn apply(edit: &Value) -> Vec<(PathBuf, Vec<u8>)> {
    let edit_file = |(uri, edits): (&String, &Value)| {
        let path = uri.strip_prefix(if cfg!(windows) { "file:///" } else { "file://" }).expect("a file");
        let path = PathBuf::from(path.replace("%20", " ").replace("%3A", ":"));
        let old = std::fs::read(&path).expect("a file");
        let mut new = old.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&old).to_vec();
        for edit in edits.as_array().expect("a list").iter().rev() {
            let [start, end] = ["start", "end"].map(|end| {
                let [line, column] =
                    ["line", "character"].map(|key| edit["range"][end][key].as_u64().expect("a number"));
                new.split_inclusive(|byte| *byte == b'\n').take(line as usize).map(<[u8]>::len).sum::<usize>()
                    + column as usize
            });
            new.splice(start..end, edit["newText"].as_str().expect("a text").bytes());
        }
        std::fs::write(&path, new).expect("a writable file");
        (path, old)
    };
    edit["changes"].as_object().unwrap_or_else(|| panic!("{edit} is no edit")).iter().map(edit_file).collect()
}

impl Editor {
    /// Starts `program lsp`, and greets it.
    pub fn start(program: &str) -> Editor {
        Editor::start_with(program, json!({ "capabilities": {} }))
    }

    /// The same, with the parameters of `initialize`.
    pub fn start_with(program: &str, greeting: Value) -> Editor {
        let server = Command::new(program).arg("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut server = server.expect("a server");
        let replies = BufReader::new(server.stdout.take().expect("a pipe"));
        let mut editor = Editor { server, replies, unread: Vec::new(), count: 0 };
        assert_eq!(editor.request("initialize", greeting)["result"]["capabilities"]["hoverProvider"], true);
        editor.notify("initialized", json!({}));
        editor
    }

    fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = "2.0".into();
        let body = message.to_string();
        self.write(format!("Content-Length: {}\r\n\r\n{body}", body.len()).as_bytes());
    }

    /// Sends any bytes.
    pub fn write(&mut self, bytes: &[u8]) {
        self.server.stdin.as_mut().expect("a pipe").write_all(bytes).expect("a live server");
    }

    /// The next text that the server shows to the author.
    pub fn message(&mut self) -> String {
        let shown = self.wait_for(|message| message["method"] == "window/showMessage");
        shown["params"]["message"].as_str().expect("a text").to_owned()
    }

    /// The first message that passes a test.
    pub fn wait_for(&mut self, test: impl Fn(&Value) -> bool) -> Value {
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
        self.change(path, text);
        let version = self.count;
        let published =
            self.wait_for(|message| message["params"]["version"] == version && message["params"]["uri"] == uri(path));
        published["params"]["diagnostics"].as_array().expect("a list").clone()
    }

    /// Replaces the text of an open file, and waits for nothing.
    pub fn change(&mut self, path: &Path, text: &str) {
        self.count += 1;
        let document = json!({ "uri": uri(path), "version": self.count });
        self.notify(
            "textDocument/didChange",
            json!({ "textDocument": document, "contentChanges": [{ "text": text }] }),
        );
    }

    /// Shuts the server down, and says whether it ended well.
    pub fn quit(mut self) -> bool {
        self.request("shutdown", Value::Null);
        self.notify("exit", Value::Null);
        self.server.wait().expect("a status").success()
    }
}
