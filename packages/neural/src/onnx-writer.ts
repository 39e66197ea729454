import protobuf from 'protobufjs/minimal.js';
import {
  type Attributes,
  BATCH,
  type ElementType,
  type Graph,
  isDynamic,
  type Port,
} from './graph.js';

// Field numbers and enumerations are those of onnx.proto.
const IR_VERSION = 8;
const OPSET = 18;
export const ELEMENT_CODES: Record<ElementType, number> = {
  float32: 1,
  int8: 3,
  int32: 6,
  int64: 7,
  bool: 9,
};
const ATTRIBUTE_CODES = { float: 1, integer: 2, text: 3, integers: 7 };

type Field = readonly [
  id: number,
  value: number | string | Uint8Array | Message | { readonly float: number },
];
const WIRE_TYPES = { integer: 0, bytes: 2, float: 5 };
type Message = readonly Field[];

function write(writer: protobuf.Writer, message: Message): protobuf.Writer {
  for (const [id, value] of message) {
    const tag = (type: number): protobuf.Writer => writer.uint32((id << 3) | type);
    if (typeof value === 'number') tag(WIRE_TYPES.integer).int64(value);
    else if (typeof value === 'string') tag(WIRE_TYPES.bytes).string(value);
    else if (value instanceof Uint8Array) tag(WIRE_TYPES.bytes).bytes(value);
    else if ('float' in value) tag(WIRE_TYPES.float).float(value.float);
    else write(tag(WIRE_TYPES.bytes).fork(), value).ldelim();
  }
  return writer;
}

const repeated = (id: number, values: readonly Field[1][]): Field[] =>
  values.map((value) => [id, value]);

function attribute([name, value]: [string, Attributes[string]]): Message {
  if (typeof value === 'number')
    return [
      [1, name],
      [3, value],
      [20, ATTRIBUTE_CODES.integer],
    ];
  if (typeof value === 'string')
    return [
      [1, name],
      [4, value],
      [20, ATTRIBUTE_CODES.text],
    ];
  if ('float' in value)
    return [
      [1, name],
      [2, value],
      [20, ATTRIBUTE_CODES.float],
    ];
  return [[1, name], ...repeated(8, value), [20, ATTRIBUTE_CODES.integers]];
}

function valueInfo({ name, type, shape }: Port): Message {
  const axes = shape.map((size): Message => {
    if (!isDynamic(size)) return [[1, size]];
    return [[2, size === BATCH ? 'batch' : `batch_times_${size / BATCH}`]];
  });
  const tensor: Message = [
    [1, ELEMENT_CODES[type]],
    [2, repeated(1, axes)],
  ];
  return [
    [1, name],
    [2, [[1, tensor]]],
  ];
}

/** The bytes of an `.onnx` file. */
export function writeOnnx(
  graph: Graph,
  metadata: Readonly<Record<string, string>> = {},
): Uint8Array {
  const nodes = graph.nodes.map(
    ({ op, inputs, outputs, attributes }): Message => [
      ...repeated(1, inputs),
      ...repeated(2, outputs),
      [4, op],
      ...repeated(5, Object.entries(attributes).map(attribute)),
    ],
  );
  const constants = graph.constants.map(
    ({ name, type, shape, data }): Message => [
      ...repeated(1, shape),
      [2, ELEMENT_CODES[type]],
      [8, name],
      [9, new Uint8Array(data.buffer, data.byteOffset, data.byteLength)],
    ],
  );
  const body: Message = [
    ...repeated(1, nodes),
    [2, 'main'],
    ...repeated(5, constants),
    ...repeated(11, graph.inputs.map(valueInfo)),
    ...repeated(12, graph.outputs.map(valueInfo)),
  ];
  const properties = Object.entries(metadata).map(
    ([key, value]): Message => [
      [1, key],
      [2, value],
    ],
  );
  const model: Message = [
    [1, IR_VERSION],
    [2, 'nextbest'],
    [7, body],
    [8, [[2, OPSET]]],
    ...repeated(14, properties),
  ];
  return write(protobuf.Writer.create(), model).finish();
}
