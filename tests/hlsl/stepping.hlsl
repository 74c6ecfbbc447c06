// A comment `//= a=1 b=2,3` says what a debugger shows on first stopping at its line, and `!c` that c is not in scope.
// With `//=2`, it is the second stop there. The buffer starts as 3, 4, 0, 0.
RWStructuredBuffer<uint> io;
struct Light { float2 at; uint flags : 4; int weights[2]; };
struct Counter {
    uint count;
    void add(uint step) {
        count += step;                                  //= this=10 step=3 !light
        step = 0;                                       //= this=13
    }
};
struct Source { RWStructuredBuffer<uint> buffer; uint first; };
enum class Mode { Off, On };
static float gain = 1.5;
static uint history[3];
groupshared uint total;

uint pick(uint index, inout Light light) {
    uint table[3] = { 7, 8, index };                    //= index=1 light=1,2,5,-1,6 gain=3 !x
    light.weights[0] = table[index];                    //= table=7,8,1
    return light.weights[0];                            //= light=1,2,5,8,6
}

[noinline] uint twice(uint value) {
    uint result = value * 2;                            //= value=4
    return result;                                      //= result=8 gain=3
}

void raise(inout uint place) {
    place += 2;                                         //= place=40
}                                                       //= place=42

[numthreads(1, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
    uint x = io[0];                                     //= id=0,0,0 gain=1.5
    const int constant = -2;                            //= x=3
    float unused = x * 0.5;                             //= constant=-2
    bool2 tests = x > uint2(1, 5);                      //= unused=1.5
    half3 narrow = half3(x, 0.25, -1);                  //= tests=1,0
    int16_t small = -int16_t(x);                        //= narrow=3,0.25,-1
    double precise_one = 0.125L;                        //= small=-3
    uint64_t wide = uint64_t(x) << 33;                  //= precise_one=0.125
    float2x3 grid = { 1, 2, 3, 4, 5, x };               //= wide=25769803776
    int2x2 whole = x;                                   //= grid=1,2,3,4,5,3
    grid[1].yx = float2(8, 9);                          //= whole=3,3,3,3
    Mode mode = Mode::On;                               //= grid=1,2,3,9,8,3
    static uint calls = 6;
    Light light = { 1, 2, 5, -1, 6 };                   //= mode=1 calls=6
    gain *= 2;
    history[x - 1] = pick(x - 2, light);
    Counter counter = { 10 };                           //= light=1,2,5,8,6 history=0,0,8 !table
    counter.add(x);
    Source source = { io, x + 1 };                      //= counter=13
    {
        float x = 0.5;
        unused = x;                                     //= x=0.5
    }
    uint sum = 0;                                       //= x=3 unused=0.5
    for (uint i = 0; i < x; i++) {
        uint square = i * i;
        if (i == 1)                                     //=3 i=2 square=4 sum=0
            continue;                                   //= i=1
        sum += square;
    }
    switch (x) {                                        //= sum=4 !i !square
    case 3:
        uint chosen = twice(io[1]);
        sum += chosen;                                  //= chosen=8
        break;                                          //= sum=12
    }
    total = 40;                                         //= !chosen
    raise(total);
    io[2] = sum + source.first;                         //= total=42
#line 700 "generated.hlsl"
    io[3] = history[2];
}
