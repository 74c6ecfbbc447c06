//! Tokens.

use varispv_diagnostics::Origin;

use crate::{Interner, Symbol};

macro_rules! kinds {
    ($($name:ident $text:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Kind {
            Word,
            Number,
            String,
            Character,
            /// A character that starts no token. It is an error only if it reaches the parser.
            Stray,
            /// In a macro's body, a parameter.
            Parameter(u8),
            End,
            $($name),*
        }

        impl Kind {
            /// The text of a punctuator; empty for other kinds.
            pub(crate) fn spelling(self) -> &'static str {
                match self {
                    $(Kind::$name => $text,)*
                    _ => "",
                }
            }
        }
    };
}

kinds! {
    OpenParen "(" CloseParen ")" OpenBracket "[" CloseBracket "]" OpenBrace "{" CloseBrace "}"
    Comma "," Semicolon ";" Colon ":" Scope "::" Dot "." Ellipsis "..." Question "?" Hash "#" Paste "##"
    Plus "+" Minus "-" Star "*" Slash "/" Percent "%" Amp "&" Pipe "|" Caret "^" Tilde "~" Bang "!"
    Shl "<<" Shr ">>" Less "<" Greater ">" LessEq "<=" GreaterEq ">=" EqEq "==" NotEq "!=" AndAnd "&&" OrOr "||"
    PlusPlus "++" MinusMinus "--" Eq "=" PlusEq "+=" MinusEq "-=" StarEq "*=" SlashEq "/=" PercentEq "%="
    AmpEq "&=" PipeEq "|=" CaretEq "^=" ShlEq "<<=" ShrEq ">>="
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Flags: u8 {
        const STARTS_LINE = 1;
        const AFTER_SPACE = 2;
        /// A macro's name that was met inside its own expansion.
        const NEVER_EXPAND = 4;
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Token {
    pub kind: Kind,
    pub flags: Flags,
    /// The spelling of anything but a punctuator, for which it is empty.
    pub text: Symbol,
    pub origin: Origin,
}

impl Token {
    pub fn spelling<'a>(&self, names: &Interner<'a>) -> &'a str {
        match self.kind.spelling() {
            "" => names.text(self.text),
            punctuator => punctuator,
        }
    }
}
