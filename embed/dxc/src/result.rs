//! `IDxcResult`, which extends the older `IDxcOperationResult`.

use crate::blob::{BLOB, BLOB_ENCODING, BLOB_WIDE, Blob};
use crate::com::{
    Bool, Class, E_INVALIDARG, E_POINTER, Guid, Hresult, Out, Outcome, Table, This, Unknown, give_as, guard, methods,
};
use crate::text::{UNKNOWN, WIDE};

pub const OPERATION_RESULT: Guid = Guid::new(0xcedb484a_d4e9_445a_b991_ca21ca157dc2);
const RESULT: Guid = Guid::new(0x58346cda_dde7_4497_9461_6f87af5e0659);

/// The values of `DXC_OUT_KIND` that SPIR-V has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Object = 1,
    Errors = 2,
    Disassembly = 5,
    Hlsl = 6,
    Text = 7,
}

pub struct Output {
    pub kind: Kind,
    pub blob: Unknown,
    /// The file that the arguments name for it.
    pub name: Option<String>,
}

pub struct Outputs {
    pub status: Hresult,
    pub primary: Kind,
    pub all: Vec<Output>,
}

impl Outputs {
    fn find(&self, kind: u32) -> Option<&Output> {
        self.all.iter().find(|each| each.kind as u32 == kind)
    }

    /// An output, or else an empty blob: clients use what these older methods give without looking.
    fn blob(&self, kind: Kind) -> Outcome<Unknown> {
        self.find(kind as u32).map_or_else(|| Blob::copy_of(&[], UNKNOWN).create(), |each| Ok(each.blob.clone()))
    }
}

impl Class for Outputs {
    const TABLES: &'static [Table] = &[Table {
        interfaces: &[OPERATION_RESULT, RESULT],
        methods: methods![Outputs:
            get_status, get_result, get_error_buffer,
            has_output, get_output, get_num_outputs, get_output_by_index, primary_output,
        ],
    }];
}

extern "system" fn get_status(this: This<Outputs>, out: Out<Hresult>) -> Hresult {
    guard(|| out.set(this.status))
}

extern "system" fn get_result(this: This<Outputs>, out: Out) -> Hresult {
    guard(|| out.cleared()?.give(this.blob(this.primary)?.query(&BLOB)?))
}

extern "system" fn get_error_buffer(this: This<Outputs>, out: Out) -> Hresult {
    guard(|| out.cleared()?.give(this.blob(Kind::Errors)?.query(&BLOB_ENCODING)?))
}

extern "system" fn has_output(this: This<Outputs>, kind: u32) -> Bool {
    this.find(kind).is_some().into()
}

extern "system" fn get_output(
    this: This<Outputs>,
    kind: u32,
    interface: Option<&Guid>,
    out: Out,
    name: Out,
) -> Hresult {
    guard(|| {
        let (name, out) = (name.cleared(), out.cleared()?);
        let output = this.find(kind).ok_or(E_INVALIDARG)?;
        out.give(output.blob.query(interface.ok_or(E_POINTER)?)?)?;
        match (name, &output.name) {
            (Ok(name), Some(text)) => give_as(Blob::of_text(text, WIDE), &BLOB_WIDE, name),
            _ => Ok(()),
        }
    })
}

extern "system" fn get_num_outputs(this: This<Outputs>) -> u32 {
    this.all.len() as u32
}

extern "system" fn get_output_by_index(this: This<Outputs>, index: u32) -> u32 {
    this.all.get(index as usize).map_or(0, |each| each.kind as u32)
}

extern "system" fn primary_output(this: This<Outputs>) -> u32 {
    this.primary as u32
}
