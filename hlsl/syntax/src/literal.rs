//! The values of number, character and string tokens.

/// A number as written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    /// An integer.
    Integer {
        /// Its value.
        value: u64,
        /// Whether it has the suffix `u`.
        unsigned: bool,
        /// How many times it has the suffix `l`.
        longs: u8,
        /// Whether it is written in base 10.
        decimal: bool,
    },
    /// A floating-point number, with its suffix in lower case: `f`, `h`, `l` or none.
    Float(f64, Option<char>),
}

/// Reads a number token, or says what is wrong with it.
pub fn number(text: &str) -> Result<Number, String> {
    let (radix, digits) = match text.as_bytes() {
        [b'0', b'x' | b'X', ..] if text.contains(['p', 'P']) => return float(text),
        [b'0', b'x' | b'X', ..] => (16, &text[2..]),
        [b'0', b'b' | b'B', ..] => (2, &text[2..]),
        _ if text.contains(['.', 'e', 'E', 'f', 'F', 'h', 'H']) => return float(text),
        [b'0', b'0'..=b'9', ..] => (8, &text[1..]),
        _ => (10, text),
    };
    let body = digits.trim_end_matches(['u', 'U', 'l', 'L']);
    let suffix = &digits[body.len()..];
    let longs = suffix.matches(['l', 'L']).count();
    match u64::from_str_radix(body, radix) {
        Ok(value) if longs <= 2 && suffix.len() - longs <= 1 => {
            Ok(Number::Integer { value, unsigned: suffix.len() > longs, longs: longs as u8, decimal: radix == 10 })
        }
        Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => {
            Err(format!("`{text}` does not fit in 64 bits"))
        }
        _ if radix == 8 && body.contains(['8', '9']) => Err(format!("`{text}` starts with 0, so it must be octal")),
        _ => Err(format!("`{text}` is not a number")),
    }
}

fn float(text: &str) -> Result<Number, String> {
    if text.ends_with(".#INF") {
        return Ok(Number::Float(f64::INFINITY, Some('f')));
    }
    let body = text.trim_end_matches(['f', 'F', 'h', 'H', 'l', 'L']);
    let suffix = &text[body.len()..];
    let value = match body.strip_prefix("0x").or_else(|| body.strip_prefix("0X")) {
        Some(digits) => hexadecimal_float(digits),
        None => body.parse().ok(),
    };
    match value {
        Some(value) if suffix.len() <= 1 || suffix.eq_ignore_ascii_case("lf") => {
            Ok(Number::Float(value, suffix.chars().next().map(|letter| letter.to_ascii_lowercase())))
        }
        _ => Err(format!("`{text}` is not a number")),
    }
}

/// The nearest value to `1.8p-3` and the like.
fn hexadecimal_float(text: &str) -> Option<f64> {
    let (digits, exponent) = text.split_once(['p', 'P'])?;
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    if whole.is_empty() && fraction.is_empty() {
        return None;
    }
    let (mut mantissa, mut exponent) = (0u64, i64::from(exponent.parse::<i32>().ok()?) - 4 * fraction.len() as i64);
    for digit in whole.chars().chain(fraction.chars()) {
        let digit = u64::from(digit.to_digit(16)?);
        if mantissa >> 60 == 0 {
            mantissa = mantissa << 4 | digit;
        } else {
            // A digit that does not fit only matters for breaking a tie.
            mantissa |= u64::from(digit != 0);
            exponent += 4;
        }
    }
    // In two steps, since the power alone may be out of range where the product is not.
    let exponent = exponent.clamp(-2000, 2000);
    let power = |exponent: i64| f64::from_bits(((exponent + 1023) as u64) << 52);
    Some(mantissa as f64 * power(exponent / 2) * power(exponent - exponent / 2))
}

/// The text that a string or character token stands for.
pub fn unquote(token: &str) -> String {
    let inner = &token[1..token.len() - 1];
    if !inner.contains('\\') {
        return inner.to_owned();
    }
    let (mut text, mut rest) = (String::new(), inner.chars().peekable());
    while let Some(each) = rest.next() {
        let Some(escape) = rest.next_if(|_| each == '\\') else {
            text.push(each);
            continue;
        };
        let mut code = |radix: u32, first: u32| {
            let digits = std::iter::from_fn(|| rest.next_if(|digit| digit.is_digit(radix))?.to_digit(radix));
            char::from(digits.take(2).fold(first, |value, digit| value * radix + digit) as u8)
        };
        text.push(match escape {
            'n' => '\n',
            't' => '\t',
            'r' => '\r',
            'a' => '\x07',
            'b' => '\x08',
            'f' => '\x0c',
            'v' => '\x0b',
            'x' => code(16, 0),
            '0'..='7' => code(8, escape as u32 - '0' as u32),
            other => other,
        });
    }
    text
}

/// The value of a character token.
pub fn character(token: &str) -> u64 {
    unquote(token).chars().fold(0, |value, each| value << 8 | u64::from(each))
}
