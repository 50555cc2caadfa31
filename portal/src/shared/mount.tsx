import '@fontsource-variable/inter/wght.css';
import { StrictMode, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider, type RouteObject } from 'react-router-dom';
import { ignoreDoubleClicks } from './double-clicks';
import './ui/base.css';

export function mountApp(app: ReactNode): void {
  const root = document.getElementById('root');
  if (!root) throw new Error('The page has no #root element.');
  ignoreDoubleClicks();
  createRoot(root).render(<StrictMode>{app}</StrictMode>);
}

export function mount(rootRoute: RouteObject): void {
  mountApp(<RouterProvider router={createBrowserRouter([rootRoute])} />);
}
