// tfjs-core ships its gradients only as modules that Node cannot load, so this entry is bundled.
import '@tensorflow/tfjs-core/dist/register_all_gradients.js';
