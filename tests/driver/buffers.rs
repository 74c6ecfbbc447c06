//! Where values lie in buffers.

use varispv_testkit::vulkan::Resource::{Storage, Uniform};

use crate::common::{bits, results, zeros};

const MIXED: &str = "
struct Inner { uint2 b; uint a; };
struct Mixed {
    uint a; uint3 b; uint c; uint2 d; uint e[2]; Inner f; uint g;
    float2x3 m; row_major int2x3 n; uint h; int2x3 k;
};
";
const PARTS: [&str; 16] = [
    "a",
    "b.z",
    "c",
    "d.y",
    "e[0]",
    "e[one]",
    "f.a",
    "f.b[one]",
    "g",
    "m[1][2]",
    "m[one - 1][one]",
    "n._m12",
    "n[one - 1].y",
    "h",
    "k[one][2]",
    "k[0][one]",
];

/// A layout's flag; the word of each part in a constant buffer; the same in a structured buffer, and its stride.
const LAYOUTS: [(&str, [u32; 16], [u32; 16], u32); 4] = [
    (
        "",
        [0, 3, 4, 6, 8, 12, 18, 17, 20, 33, 28, 42, 37, 44, 57, 52],
        [0, 3, 4, 6, 7, 8, 12, 11, 14, 21, 18, 30, 25, 32, 39, 36],
        40,
    ),
    (
        "-fvk-use-gl-layout",
        [0, 6, 7, 9, 12, 16, 22, 21, 24, 37, 32, 46, 41, 48, 61, 56],
        [0, 6, 7, 9, 10, 11, 14, 13, 16, 23, 20, 30, 25, 32, 39, 36],
        40,
    ),
    ("-fvk-use-dx-layout", [0, 3, 4, 6, 8, 12, 18, 17, 19, 29, 24, 38, 33, 39, 49, 44], PACKED, 32),
    ("-fvk-use-scalar-layout", PACKED, PACKED, 32),
];
const PACKED: [u32; 16] = [0, 3, 4, 6, 7, 8, 11, 10, 12, 18, 15, 24, 20, 25, 31, 28];

/// A statement for each part, with `#` as its number and `$` as its name.
fn for_parts(statement: &str) -> String {
    PARTS.iter().enumerate().map(|(at, part)| statement.replace('#', &at.to_string()).replace('$', part)).collect()
}

/// A shader in which `one` is not known.
fn shader(declarations: &str, body: &str) -> String {
    format!("{declarations} [numthreads(1, 1, 1)] void cs(uint zero : SV_GroupID) {{ uint one = zero + 1; {body} }}")
}

#[test]
#[ignore = "needs lavapipe"]
fn each_layout_reads_its_words_in_place_and_through_a_copy() {
    for (flag, constant, structured, stride) in LAYOUTS {
        let (words, later) = (Vec::from_iter(0x4000_0000..0x4000_0060), structured.map(|word| word + stride));
        for (declaration, whole, buffer, wanted) in [
            ("ConstantBuffer<Mixed> given;", "given", Uniform(words.clone()), constant),
            ("cbuffer Block { Mixed given; };", "given", Uniform(words.clone()), constant),
            ("StructuredBuffer<Mixed> given;", "given[one]", Storage(words.clone()), later),
            (
                "ByteAddressBuffer given;",
                "given.Load<Mixed>(4 * one)",
                Storage(words.clone()),
                PACKED.map(|word| word + 1),
            ),
        ] {
            let reads = for_parts(&format!("found[#] = asuint({whole}.$); found[16 + #] = asuint(copy.$);"));
            let source = shader(
                &format!("{MIXED} {declaration} RWStructuredBuffer<uint> found;"),
                &format!("Mixed copy = {whole}; {reads}"),
            );
            let found = Vec::from_iter(results(&source, flag, &[buffer, zeros(32)]).iter().map(|word| word & 0xff));
            assert_eq!(found, wanted.repeat(2), "{declaration} {flag}");
        }
    }
}

#[test]
#[ignore = "needs lavapipe"]
fn each_layout_writes_its_words_in_place_and_through_a_copy() {
    for (flag, _, structured, stride) in LAYOUTS {
        let writes = for_parts("made[0].$ = 1 + #; copy.$ = 1 + #;");
        let source = shader(
            &format!("{MIXED} RWStructuredBuffer<Mixed> made;"),
            &format!("Mixed copy = (Mixed)0; {writes} made[one] = copy;"),
        );
        let mut wanted = vec![0; stride as usize];
        for ((word, part), value) in structured.iter().zip(PARTS).zip(1..) {
            wanted[*word as usize] = if part.starts_with('m') { (value as f32).to_bits() } else { value };
        }
        assert_eq!(results(&source, flag, &[zeros(2 * stride as usize)]), wanted.repeat(2), "{flag}");
    }
}

#[test]
#[ignore = "needs lavapipe"]
fn matrices_of_each_type_keep_their_order_as_elements() {
    for scalar in ["float", "int", "uint"] {
        let words = |numbers: &[u8]| match scalar {
            "float" => bits(numbers.iter().map(|each| f32::from(*each))),
            _ => numbers.iter().map(|each| u32::from(*each)).collect(),
        };
        let declarations = format!(
            "struct Rows {{ row_major {scalar}2x3 m[2]; }}; struct Columns {{ column_major {scalar}2x3 m[2]; }};
            StructuredBuffer<Rows> rows; RWStructuredBuffer<Columns> columns;"
        );
        let body = "columns[0].m = rows[0].m; columns[0].m[one][one] += mul(rows[0].m[0], rows[0].m[0][one]).xyx;
            columns[0].m[0]._m02_m10 = rows[0].m[one][0].yz;";
        let given = Storage(words(&[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]));
        let found = results(&shader(&declarations, body), "-fvk-use-scalar-layout", &[given, zeros(12)]);
        assert_eq!(found, words(&[1, 9, 2, 5, 8, 6, 7, 42, 8, 88, 9, 44]), "{scalar}");
    }
}

#[test]
#[ignore = "needs lavapipe"]
fn packoffset_places_members() {
    let declarations = "cbuffer Block { uint late : packoffset(c2.y); uint2 early : packoffset(c0.z); uint list[2] : packoffset(c3); };
        RWStructuredBuffer<uint4> found;";
    let source = shader(declarations, "found[0] = uint4(late, early, list[one]);");
    assert_eq!(results(&source, "", &[Uniform((0..20).collect()), zeros(4)]), [9, 2, 3, 16]);
}

#[test]
#[ignore = "needs lavapipe"]
fn bit_fields_share_words_and_keep_their_signs() {
    let declarations = "enum Kind : uint { A, B, C, D };
        struct Fields { uint low : 4; uint middle : 12; uint high : 16; int small : 3; int rest : 20; uint whole; Kind kind : 2; };
        RWStructuredBuffer<Fields> fields;";
    let body = "
        Fields copy = fields[0];
        fields[1].whole = copy.low + (fields[0].middle << 8) + (copy.high >> 12 << 28);
        fields[1].rest = copy.small * fields[0].small * copy.small;
        fields[1].low = (fields[0].middle += 0xf00) >> 8;
        fields[1].kind = D;
        copy.low = 15; copy.low++; copy.small = 4 * one; copy.high -= 0x1235;
        copy.whole = copy.small < 0;
        fields[2] = copy;
        Fields listed = { 17, one, 2, -1, 5, 6, C };
        fields[3] = listed;";
    let mut before = vec![0; 16];
    before[..4].copy_from_slice(&[0x1234_5678, 0b1101, 9, 1]);
    let wanted = [
        [0x1234_4678, 0b1101, 9, 1],
        [4, (-27i32 as u32 & 0xf_ffff) << 3, 0x1005_6708, 3],
        [0xffff_5670, 0b1100, 1, 1],
        [0x0002_0011, 5 << 3 | 7, 6, 2],
    ];
    assert_eq!(results(&shader(declarations, body), "", &[Storage(before)]), wanted.as_flattened());
}

#[test]
#[ignore = "needs lavapipe"]
fn byte_addresses_reach_values_of_each_width() {
    let declarations = "struct Odd { uint16_t a; uint64_t b; int16_t3 c; uint d; float16_t e; };
        ByteAddressBuffer given; RWByteAddressBuffer made;";
    let bytes = Vec::from_iter(0x80..0xc0u8);
    let words = |bytes: &[u8]| Vec::from_iter(bytes.as_chunks().0.iter().map(|word| u32::from_le_bytes(*word)));
    // A type, the alignment that it needs, and the ranges of its bytes that are not padding.
    for (ty, step, ranges) in [
        ("uint16_t", 2, &[(0, 2)][..]),
        ("float16_t2", 2, &[(0, 4)]),
        ("int16_t3", 2, &[(0, 6)]),
        ("uint16_t2x3", 2, &[(0, 12)]),
        ("uint64_t", 8, &[(0, 8)]),
        ("double2", 8, &[(0, 16)]),
        ("Odd", 8, &[(0, 2), (8, 22), (24, 30)]),
    ] {
        for (from, to, scale) in [(1, 2, "1"), (2, 1, "one"), (3, 3, "one")] {
            let (from, to) = (from * step, to * step);
            let body = format!("made.Store<{ty}>({to} * {scale}, given.Load<{ty}>({from} * {scale}));");
            let mut wanted = [0x11; 64];
            for (first, end) in ranges {
                wanted[to + first..to + end].copy_from_slice(&bytes[from + first..from + end]);
            }
            let buffers = [Storage(words(&bytes)), Storage(words(&[0x11; 64]))];
            assert_eq!(
                results(&shader(declarations, &body), "-enable-16bit-types", &buffers),
                words(&wanted),
                "{body}"
            );
        }
    }
    let body = "made.Store4(0, uint4(given.Load<int16_t>(2 * one), given.Load<uint16_t>(6), given.Load<uint64_t>(8) >> 24, sizeof(Odd)));";
    let found = results(&shader(declarations, body), "-enable-16bit-types", &[Storage(words(&bytes)), zeros(4)]);
    assert_eq!(found, [0xffff_8382, 0x8786, 0x8e8d_8c8b, 32]);
}

#[test]
#[ignore = "needs lavapipe"]
fn neighbours_write_the_halves_of_one_word() {
    let source = "RWByteAddressBuffer made;
        [numthreads(8, 1, 1)] void cs(uint i : SV_GroupIndex) { made.Store<uint16_t>(2 * i, uint16_t(i + 1)); }";
    let found = results(source, "-enable-16bit-types", &[Storage(vec![!0; 4])]);
    assert_eq!(found, [0x2_0001, 0x4_0003, 0x6_0005, 0x8_0007]);
}
