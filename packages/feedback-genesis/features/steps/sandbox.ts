import { After, Before, setDefaultTimeout } from '@cucumber/cucumber';
import { openSandbox } from '../../src/sandbox.fixture';

setDefaultTimeout(120_000);

Before(function () {
  this.sandbox = openSandbox();
  this.tool = { tool_name: 'mill', tool_version: '2.1.0' };
});

After(function () {
  this.sandbox.close();
});
