//! The instructions whose built-in is a name and an order of operands.

use varispv_binary::{Word, built_in, op};

use self::Take::{Address, Fences, Literal, Order, Rest, Scope, Value};

/// Where an argument comes from. Operands count from the first after the result.
#[derive(Clone, Copy, Debug)]
pub(super) enum Take {
    Value(usize),
    /// This operand and all after it.
    Rest(usize),
    Address(usize),
    Literal(u32),
    Scope(usize),
    Order(usize),
    Fences(usize),
}

/// A name and its arguments. The name may hold:
/// - `{atomic}`: `atom` for 64 bits, else `atomic`;
/// - `{group}`: `work_group` or `sub_group`, by operand 0;
/// - `{scan}`: `reduce`, `scan_inclusive` or `scan_exclusive`, by operand 1;
/// - `{uneven}`: the same after `non_uniform_`, or `clustered_reduce`;
/// - `{n}`: the result's number of components, if it is a vector.
pub(super) type Form = (&'static str, &'static [Take]);

const ALL: &[Take] = &[Rest(0)];
const AFTER_SCOPE: &[Take] = &[Rest(1)];
const AFTER_OPERATION: &[Take] = &[Rest(2)];
const OLD: &[Take] = &[Value(0), Value(3)];
const EXPLICIT: &[Take] = &[Value(0), Value(3), Order(2), Scope(1)];
const EXPLICIT_ALONE: &[Take] = &[Value(0), Order(2), Scope(1)];
const EXPLICIT_ONE: &[Take] = &[Value(0), Literal(1), Order(2), Scope(1)];
const COMPARE: &[Take] = &[Value(0), Address(5), Value(4), Order(2), Order(3), Scope(1)];

/// What the two versions say differently: the opcodes, the form in 1.2, and the form in 2.0.
#[rustfmt::skip]
pub(super) const VERSIONED: &[(&[u16], Form, Form)] = &[
    (&[op::AtomicLoad], ("{atomic}_add", &[Value(0), Literal(0)]), ("atomic_load_explicit", EXPLICIT_ALONE)),
    (&[op::AtomicStore], ("{atomic}_xchg", OLD), ("atomic_store_explicit", EXPLICIT)),
    (&[op::AtomicExchange], ("{atomic}_xchg", OLD), ("atomic_exchange_explicit", EXPLICIT)),
    (&[op::AtomicCompareExchange, op::AtomicCompareExchangeWeak],
        ("{atomic}_cmpxchg", &[Value(0), Value(5), Value(4)]), ("atomic_compare_exchange_strong_explicit", COMPARE)),
    (&[op::AtomicIIncrement], ("{atomic}_inc", &[Value(0)]), ("atomic_fetch_add_explicit", EXPLICIT_ONE)),
    (&[op::AtomicIDecrement], ("{atomic}_dec", &[Value(0)]), ("atomic_fetch_sub_explicit", EXPLICIT_ONE)),
    (&[op::AtomicIAdd, op::AtomicFAddEXT], ("{atomic}_add", OLD), ("atomic_fetch_add_explicit", EXPLICIT)),
    (&[op::AtomicISub], ("{atomic}_sub", OLD), ("atomic_fetch_sub_explicit", EXPLICIT)),
    (&[op::AtomicSMin, op::AtomicUMin, op::AtomicFMinEXT], ("{atomic}_min", OLD), ("atomic_fetch_min_explicit", EXPLICIT)),
    (&[op::AtomicSMax, op::AtomicUMax, op::AtomicFMaxEXT], ("{atomic}_max", OLD), ("atomic_fetch_max_explicit", EXPLICIT)),
    (&[op::AtomicAnd], ("{atomic}_and", OLD), ("atomic_fetch_and_explicit", EXPLICIT)),
    (&[op::AtomicOr], ("{atomic}_or", OLD), ("atomic_fetch_or_explicit", EXPLICIT)),
    (&[op::AtomicXor], ("{atomic}_xor", OLD), ("atomic_fetch_xor_explicit", EXPLICIT)),
    (&[op::AtomicFlagTestAndSet], ("atomic_xchg", &[Value(0), Literal(1)]), ("atomic_flag_test_and_set_explicit", EXPLICIT_ALONE)),
    (&[op::AtomicFlagClear], ("atomic_xchg", &[Value(0), Literal(0)]), ("atomic_flag_clear_explicit", EXPLICIT_ALONE)),
    (&[op::ControlBarrier], ("barrier", &[Fences(2)]), ("{group}_barrier", &[Fences(2), Scope(1)])),
    (&[op::MemoryBarrier], ("mem_fence", &[Fences(1)]), ("atomic_work_item_fence", &[Fences(1), Order(1), Scope(0)])),
    (&[op::ControlBarrierArriveINTEL],
        ("intel_work_group_barrier_arrive", &[Fences(2)]), ("intel_work_group_barrier_arrive", &[Fences(2), Scope(1)])),
    (&[op::ControlBarrierWaitINTEL],
        ("intel_work_group_barrier_wait", &[Fences(2)]), ("intel_work_group_barrier_wait", &[Fences(2), Scope(1)])),
];

/// What both versions have.
#[rustfmt::skip]
pub(super) const COMMON: &[(&[u16], Form)] = &[
    (&[op::GroupAsyncCopy], ("async_work_group_strided_copy", AFTER_SCOPE)),
    (&[op::GroupWaitEvents], ("wait_group_events", AFTER_SCOPE)),
    (&[op::IsNan], ("isnan", ALL)),
    (&[op::IsInf], ("isinf", ALL)),
    (&[op::IsFinite], ("isfinite", ALL)),
    (&[op::IsNormal], ("isnormal", ALL)),
    (&[op::SignBitSet], ("signbit", ALL)),
    (&[op::LessOrGreater], ("islessgreater", ALL)),
    (&[op::Ordered], ("isordered", ALL)),
    (&[op::Unordered], ("isunordered", ALL)),
    (&[op::Any], ("any", ALL)),
    (&[op::All], ("all", ALL)),
    (&[op::Dot], ("dot", ALL)),
    (&[op::BitCount], ("popcount", ALL)),
    (&[op::BitReverse], ("bit_reverse", ALL)),
    (&[op::BitFieldInsert], ("bitfield_insert", ALL)),
    (&[op::BitFieldSExtract], ("bitfield_extract_signed", ALL)),
    (&[op::BitFieldUExtract], ("bitfield_extract_unsigned", ALL)),
    (&[op::ImageQueryFormat], ("get_image_channel_data_type", ALL)),
    (&[op::ImageQueryOrder], ("get_image_channel_order", ALL)),
    (&[op::ImageQueryLevels], ("get_image_num_mip_levels", ALL)),
    (&[op::ImageQuerySamples], ("get_image_num_samples", ALL)),
    (&[op::SubgroupShuffleINTEL], ("intel_sub_group_shuffle", ALL)),
    (&[op::SubgroupShuffleDownINTEL], ("intel_sub_group_shuffle_down", ALL)),
    (&[op::SubgroupShuffleUpINTEL], ("intel_sub_group_shuffle_up", ALL)),
    (&[op::SubgroupShuffleXorINTEL], ("intel_sub_group_shuffle_xor", ALL)),
    (&[op::ConvertFToBF16INTEL], ("intel_convert_bfloat16{n}_as_ushort{n}", ALL)),
    (&[op::ConvertBF16ToFINTEL], ("intel_convert_as_bfloat16{n}_float{n}", ALL)),
];

/// What came with 2.0.
#[rustfmt::skip]
pub(super) const LATER: &[(&[u16], Form)] = &[
    (&[op::GroupAll], ("{group}_all", AFTER_SCOPE)),
    (&[op::GroupAny], ("{group}_any", AFTER_SCOPE)),
    (&[op::GroupIAdd, op::GroupFAdd], ("{group}_{scan}_add", AFTER_OPERATION)),
    (&[op::GroupFMin, op::GroupUMin, op::GroupSMin], ("{group}_{scan}_min", AFTER_OPERATION)),
    (&[op::GroupFMax, op::GroupUMax, op::GroupSMax], ("{group}_{scan}_max", AFTER_OPERATION)),
    (&[op::GroupIMulKHR, op::GroupFMulKHR], ("{group}_{scan}_mul", AFTER_OPERATION)),
    (&[op::GroupBitwiseAndKHR], ("{group}_{scan}_and", AFTER_OPERATION)),
    (&[op::GroupBitwiseOrKHR], ("{group}_{scan}_or", AFTER_OPERATION)),
    (&[op::GroupBitwiseXorKHR], ("{group}_{scan}_xor", AFTER_OPERATION)),
    (&[op::GroupLogicalAndKHR], ("{group}_{scan}_logical_and", AFTER_OPERATION)),
    (&[op::GroupLogicalOrKHR], ("{group}_{scan}_logical_or", AFTER_OPERATION)),
    (&[op::GroupLogicalXorKHR], ("{group}_{scan}_logical_xor", AFTER_OPERATION)),
    (&[op::GroupNonUniformElect], ("sub_group_elect", &[])),
    (&[op::GroupNonUniformAll], ("sub_group_non_uniform_all", AFTER_SCOPE)),
    (&[op::GroupNonUniformAny], ("sub_group_non_uniform_any", AFTER_SCOPE)),
    (&[op::GroupNonUniformAllEqual], ("sub_group_non_uniform_all_equal", AFTER_SCOPE)),
    (&[op::GroupNonUniformBroadcast], ("sub_group_non_uniform_broadcast", AFTER_SCOPE)),
    (&[op::GroupNonUniformBroadcastFirst], ("sub_group_broadcast_first", AFTER_SCOPE)),
    (&[op::GroupNonUniformBallot], ("sub_group_ballot", AFTER_SCOPE)),
    (&[op::GroupNonUniformInverseBallot], ("sub_group_inverse_ballot", AFTER_SCOPE)),
    (&[op::GroupNonUniformBallotBitExtract], ("sub_group_ballot_bit_extract", AFTER_SCOPE)),
    (&[op::GroupNonUniformBallotFindLSB], ("sub_group_ballot_find_lsb", AFTER_SCOPE)),
    (&[op::GroupNonUniformBallotFindMSB], ("sub_group_ballot_find_msb", AFTER_SCOPE)),
    (&[op::GroupNonUniformShuffle], ("sub_group_shuffle", AFTER_SCOPE)),
    (&[op::GroupNonUniformShuffleXor], ("sub_group_shuffle_xor", AFTER_SCOPE)),
    (&[op::GroupNonUniformShuffleUp], ("sub_group_shuffle_up", AFTER_SCOPE)),
    (&[op::GroupNonUniformShuffleDown], ("sub_group_shuffle_down", AFTER_SCOPE)),
    (&[op::GroupNonUniformIAdd, op::GroupNonUniformFAdd], ("sub_group_{uneven}_add", AFTER_OPERATION)),
    (&[op::GroupNonUniformIMul, op::GroupNonUniformFMul], ("sub_group_{uneven}_mul", AFTER_OPERATION)),
    (&[op::GroupNonUniformSMin, op::GroupNonUniformUMin, op::GroupNonUniformFMin], ("sub_group_{uneven}_min", AFTER_OPERATION)),
    (&[op::GroupNonUniformSMax, op::GroupNonUniformUMax, op::GroupNonUniformFMax], ("sub_group_{uneven}_max", AFTER_OPERATION)),
    (&[op::GroupNonUniformBitwiseAnd], ("sub_group_{uneven}_and", AFTER_OPERATION)),
    (&[op::GroupNonUniformBitwiseOr], ("sub_group_{uneven}_or", AFTER_OPERATION)),
    (&[op::GroupNonUniformBitwiseXor], ("sub_group_{uneven}_xor", AFTER_OPERATION)),
    (&[op::GroupNonUniformLogicalAnd], ("sub_group_{uneven}_logical_and", AFTER_OPERATION)),
    (&[op::GroupNonUniformLogicalOr], ("sub_group_{uneven}_logical_or", AFTER_OPERATION)),
    (&[op::GroupNonUniformLogicalXor], ("sub_group_{uneven}_logical_xor", AFTER_OPERATION)),
    (&[op::GenericPtrMemSemantics], ("get_fence", ALL)),
    (&[op::IsValidReserveId], ("is_valid_reserve_id", ALL)),
    (&[op::EnqueueMarker], ("enqueue_marker", ALL)),
    (&[op::RetainEvent], ("retain_event", ALL)),
    (&[op::ReleaseEvent], ("release_event", ALL)),
    (&[op::CreateUserEvent], ("create_user_event", ALL)),
    (&[op::IsValidEvent], ("is_valid_event", ALL)),
    (&[op::SetUserEventStatus], ("set_user_event_status", ALL)),
    (&[op::CaptureEventProfilingInfo], ("capture_event_profiling_info", ALL)),
    (&[op::GetDefaultQueue], ("get_default_queue", ALL)),
];

/// What came with 2.0 and is a keyword to clang, which calls `__` + the name + a suffix: the opcode, form and suffix.
#[rustfmt::skip]
pub(super) const KEYWORDS: &[(u16, Form, &str)] = &[
    (op::ReadPipe, ("read_pipe", ALL), "_2"),
    (op::WritePipe, ("write_pipe", ALL), "_2"),
    (op::ReservedReadPipe, ("read_pipe", ALL), "_4"),
    (op::ReservedWritePipe, ("write_pipe", ALL), "_4"),
    (op::ReserveReadPipePackets, ("reserve_read_pipe", ALL), ""),
    (op::ReserveWritePipePackets, ("reserve_write_pipe", ALL), ""),
    (op::CommitReadPipe, ("commit_read_pipe", ALL), ""),
    (op::CommitWritePipe, ("commit_write_pipe", ALL), ""),
    (op::GroupReserveReadPipePackets, ("{group}_reserve_read_pipe", AFTER_SCOPE), ""),
    (op::GroupReserveWritePipePackets, ("{group}_reserve_write_pipe", AFTER_SCOPE), ""),
    (op::GroupCommitReadPipe, ("{group}_commit_read_pipe", AFTER_SCOPE), ""),
    (op::GroupCommitWritePipe, ("{group}_commit_write_pipe", AFTER_SCOPE), ""),
    (op::GetKernelWorkGroupSize, ("get_kernel_work_group_size", &[Value(0), Value(1)]), "_impl"),
    (op::GetKernelPreferredWorkGroupSizeMultiple, ("get_kernel_preferred_work_group_size_multiple", &[Value(0), Value(1)]), "_impl"),
    (op::GetKernelNDrangeSubGroupCount, ("get_kernel_sub_group_count_for_ndrange", &[Value(0), Value(1), Value(2)]), "_impl"),
    (op::GetKernelNDrangeMaxSubGroupSize, ("get_kernel_max_sub_group_size_for_ndrange", &[Value(0), Value(1), Value(2)]), "_impl"),
];

/// The function that reads each built-in variable, whether it takes a dimension, and whether 1.2 has it.
pub(super) const VARIABLES: &[(Word, &str, bool, bool)] = &[
    (built_in::WorkDim, "get_work_dim", false, true),
    (built_in::GlobalSize, "get_global_size", true, true),
    (built_in::GlobalInvocationId, "get_global_id", true, true),
    (built_in::GlobalOffset, "get_global_offset", true, true),
    (built_in::WorkgroupSize, "get_local_size", true, true),
    (built_in::LocalInvocationId, "get_local_id", true, true),
    (built_in::NumWorkgroups, "get_num_groups", true, true),
    (built_in::WorkgroupId, "get_group_id", true, true),
    (built_in::EnqueuedWorkgroupSize, "get_enqueued_local_size", true, false),
    (built_in::GlobalLinearId, "get_global_linear_id", false, false),
    (built_in::LocalInvocationIndex, "get_local_linear_id", false, false),
    (built_in::SubgroupSize, "get_sub_group_size", false, false),
    (built_in::SubgroupMaxSize, "get_max_sub_group_size", false, false),
    (built_in::NumSubgroups, "get_num_sub_groups", false, false),
    (built_in::NumEnqueuedSubgroups, "get_enqueued_num_sub_groups", false, false),
    (built_in::SubgroupId, "get_sub_group_id", false, false),
    (built_in::SubgroupLocalInvocationId, "get_sub_group_local_id", false, false),
    (built_in::SubgroupEqMask, "get_sub_group_eq_mask", false, false),
    (built_in::SubgroupGeMask, "get_sub_group_ge_mask", false, false),
    (built_in::SubgroupGtMask, "get_sub_group_gt_mask", false, false),
    (built_in::SubgroupLeMask, "get_sub_group_le_mask", false, false),
    (built_in::SubgroupLtMask, "get_sub_group_lt_mask", false, false),
];
