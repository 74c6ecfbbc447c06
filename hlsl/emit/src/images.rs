//! The types of images, samplers and the other opaque objects.

use spirv::Dim;
use varispv_binary::{Entry, OperandKind, Word, image_format, op};
use varispv_diagnostics::{Diagnostic, codes::hlsl as codes, suggest};
use varispv_hlsl_ir::module::{Variable, first_scalar, sampled_scalar};
use varispv_hlsl_sema::objects::{Object, ObjectKind, Traits};
use varispv_hlsl_sema::types::{Scalar, Ty};

use crate::memory::Pointer;
use crate::{Emitter, names};

/// The formats' names are SPIR-V's in lower case, but for this one.
const PACKED_FLOATS: (&str, &str) = ("r11g11b10f", "R11fG11fB10f");

fn formats() -> impl Iterator<Item = Entry> {
    OperandKind::from_name("ImageFormat").into_iter().flat_map(OperandKind::enumerants)
}

fn format_named(name: &str) -> Option<(Word, &'static str)> {
    let name = if name == PACKED_FLOATS.0 { PACKED_FLOATS.1 } else { name };
    formats().find(|each| each.name().eq_ignore_ascii_case(name)).map(|each| (each.value(), each.name()))
}

impl Emitter<'_, '_> {
    /// The format that an image's element type stands for.
    fn inferred_format(&self, object: Object) -> Word {
        let (types, class) = (&self.program.types, object.class());
        let scalar = first_scalar(types, object.element);
        let channels = ["", "R", "Rg", "", "Rgba"][types.facts(object.element).components.min(4) as usize];
        let bits = if scalar.is_relaxed() || scalar == Scalar::Half { 16 } else { scalar.bits() };
        let is_inferred =
            (class.has(Traits::WRITABLE) || class.dim == Dim::DimBuffer) && !self.options.unknown_image_format;
        let name = format!("{channels}{bits}{}", ["f", "i", "ui"][scalar.class()]);
        is_inferred.then(|| format_named(&name)).flatten().map_or(image_format::Unknown, |(format, _)| format)
    }

    /// The format that `vk::image_format` gives a variable.
    pub(crate) fn named_format(&mut self, variable: &Variable) -> Option<Word> {
        let (name, origin) = variable.format?;
        let image = variable.object.filter(|object| object.kind() == ObjectKind::Image);
        let error = |message: String| Diagnostic::error(codes::BAD_ATTRIBUTE, origin, message);
        let error = match (format_named(name), image) {
            (_, None) => error("`vk::image_format` applies only to textures and typed buffers".to_owned()),
            (None, _) => {
                let names = Vec::from_iter(formats().map(|each| each.name().to_ascii_lowercase()));
                error(format!("unknown image format `{name}`"))
                    .suggestion(suggest(name, names.iter().map(String::as_str)))
            }
            (Some((format, spelling)), Some(image)) => {
                let scalar = sampled_scalar(&self.program.types, image);
                let class = if spelling.ends_with("ui") { 2 } else { usize::from(spelling.ends_with('i')) };
                if format == image_format::Unknown
                    || ((class == scalar.class()
                        || (class.min(scalar.class()) > 0 && !image.class().has(Traits::WRITABLE)))
                        && spelling.contains("64") == (scalar.bits() == 64))
                {
                    return Some(format);
                }
                let message = format!("the format `{name}` does not hold `{}`", self.program.types.name(image.element));
                error(message).related(variable.decor.origin, "the element type is given here")
            }
        };
        self.report.push(error);
        None
    }

    fn format_of(&mut self, object: Object, variable: Option<&Variable>) -> Word {
        variable.and_then(|variable| self.named_format(variable)).unwrap_or_else(|| self.inferred_format(object))
    }

    pub(crate) fn require_atomic_format(&mut self, image: Pointer) {
        use image_format::{R32f, R32i, R32ui, R64i, R64ui};
        let Some(object) = self.program.types.object(image.ty) else { return };
        if ![R32f, R32i, R32ui, R64i, R64ui]
            .contains(&self.format_of(object, image.variable.map(|id| &self.module[id])))
        {
            let message = "an atomic operation needs an image whose format is one channel of 32 or 64 bits";
            let error = Diagnostic::error(codes::BAD_ATOMIC, self.origin, message);
            self.report.push(error.help("name the format, as with `[[vk::image_format(\"r32ui\")]]`"));
        }
    }

    pub(crate) fn image_type(&mut self, object: Object, variable: Option<&Variable>) -> Word {
        let (class, scalar) = (object.class(), sampled_scalar(&self.program.types, object));
        if scalar == Scalar::Double {
            self.error(codes::UNSUPPORTED, self.origin, "Vulkan has no images of `double`");
        }
        let format = self.format_of(object, variable);
        let is_storage = class.has(Traits::WRITABLE) || class.dim == Dim::DimSubpassData;
        let (component, depth_unknown) = (self.ty(Ty::scalar(scalar)), 2);
        let [arrayed, multisampled] = [Traits::ARRAYED, Traits::MULTISAMPLED].map(|each| class.has(each).into());
        let id = self.builder.intern(
            op::TypeImage,
            None,
            &[component, class.dim as Word, depth_unknown, arrayed, multisampled, 1 + Word::from(is_storage), format],
        );
        self.name_once(id, || names::image_name(object))
    }

    pub(crate) fn sampled_image_type(&mut self, image: Word) -> Word {
        let id = self.builder.intern(op::TypeSampledImage, None, &[image]);
        self.name_once(id, || "type.sampled.image".to_owned())
    }

    pub(crate) fn object_type(&mut self, object: Object, variable: Option<&Variable>) -> Word {
        let opcode = match object.kind() {
            ObjectKind::Image => {
                let (image, is_combined) = (
                    self.image_type(object, variable),
                    variable.map_or(object.class().has(Traits::COMBINED), Variable::is_combined),
                );
                return if is_combined { self.sampled_image_type(image) } else { image };
            }
            ObjectKind::Sampler | ObjectKind::ComparisonSampler => {
                let id = self.builder.intern(op::TypeSampler, None, &[]);
                return self.name_once(id, || "type.sampler".to_owned());
            }
            ObjectKind::AccelerationStructure => op::TypeAccelerationStructureKHR,
            ObjectKind::RayQuery => op::TypeRayQueryKHR,
            _ => {
                self.error(
                    codes::UNSUPPORTED,
                    self.origin,
                    format!("a {} cannot be used as a value here", object.class().name),
                );
                op::TypeSampler
            }
        };
        self.builder.intern(opcode, None, &[])
    }
}
