//! What the tests of varispv share.
