import { library } from '../../tools/build/library';

export default library({
  entry: {
    index: 'src/index.ts',
    'ai-sdk': 'src/ai-sdk/index.ts',
    'openai-agents': 'src/openai-agents/index.ts',
    langchain: 'src/langchain/index.ts',
  },
});
