import { dense, project, type Scope, tf } from '@nextbest/neural';
import { blend, type RecurrentUnit } from './recurrence.js';

/** The gated recurrent unit (Cho et al. 2014). Its memory is [h]. */
export function gatedRecurrentUnit(
  scope: Scope,
  name: string,
  x: tf.Tensor,
  size: number,
): RecurrentUnit {
  return {
    projections: [dense(scope, `${name}.W_z_r`, x, 2 * size), dense(scope, `${name}.W_h`, x, size)],
    step([gates, candidate], [h]) {
      const [z, r] = tf.split(
        tf.sigmoid(tf.add(gates, project(scope, `${name}.U_z_r`, h, 2 * size))),
        2,
        1,
      );
      return [
        blend(z, h, tf.tanh(tf.add(candidate, project(scope, `${name}.U_h`, tf.mul(r, h), size)))),
      ];
    },
  };
}

/** Long short-term memory (Hochreiter and Schmidhuber 1997). Its memory is [h, c]. */
export function longShortTermMemory(
  scope: Scope,
  name: string,
  x: tf.Tensor,
  size: number,
): RecurrentUnit {
  return {
    projections: [dense(scope, `${name}.W`, x, 4 * size)],
    step([gates], [h, c]) {
      const [input, forget, output, candidate] = tf.split(
        tf.add(gates, project(scope, `${name}.U`, h, 4 * size)),
        4,
        1,
      );
      // The 1 starts the forget gate open, so that early gradients reach back in time.
      const kept = tf.mul(tf.sigmoid(tf.add(forget, 1)), c);
      const cell = tf.add(kept, tf.mul(tf.sigmoid(input), tf.tanh(candidate)));
      return [tf.mul(tf.sigmoid(output), tf.tanh(cell)), cell];
    },
  };
}
