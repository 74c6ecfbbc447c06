//! V0001 to V0099: the command line, files and manifests.

codes! {
    1 BAD_CALL "The command line is wrong",
    2 FILE "A file cannot be read or written",
    3 LIMIT "The input is past a stated limit",
    10 BAD_MANIFEST "A manifest has a mistake",
}
