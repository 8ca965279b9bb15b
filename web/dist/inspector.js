/*! Includes Preact.

The MIT License (MIT)

Copyright (c) 2015-present Jason Miller

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
var k,Le,Pt,J,fe,te,Oe,Q,We,me,he,At,V=Symbol.for("pv"),ne={},oe=[],Mt=/^m(i|n|o|s|text|space)$/,Ne=Array.isArray,Je=oe.slice,I=Object.assign;function H(e){e&&e.parentNode&&e.remove()}function Y(e,t,n,r,i){var s={type:e,props:t,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:V,__v:i||++Le,__i:-1,__u:0};return!i&&k.vnode&&k.vnode(s),s}function C(e){return e.children}function Z(e,t){this.props=e,this.context=t,this.__g=0}function F(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="f\
unction"||e.props.__P)return null}return e.__&&F(e.__,e.__i+1)}function Re(e){(8&e.__g||(e.__g|=8,J.push(e),te++))&&fe==k.debounceRendering||((fe=k.debounceRendering)||queueMicrotask)(Xe)}function Xe(){
try{for(var e,t,n,r,i,s,c,a=1;J.length;)if(k.__k&&k.__k(),J.length>a&&J.sort(Oe),e=J.shift(),a=J.length,e&&8&e.__g&&(i=e.__P)&&(r=(t=e.__v).__e,s=[],c=[],(n=I({constructor:V},t)).__v=t.__v+1,k.vnode&&
k.vnode(n),ge(i,n,t,e.__n,i.namespaceURI,32&t.__u?[r]:null,s,r||F(t),32&t.__u,c),n.__v=t.__v,n.__.__k[n.__i]=n,Fe(s,n,c),t.__=t.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.
some(function(_){return _&&(n.__e=_.__e)})}finally{(te=J.length)&&(fe||queueMicrotask)(Xe)}}function De(e,t,n,r,i,s,c,a,_,u,l){var b,m,d,h,f,p,g,v=r.__k||oe;for(Ne(t)||(t=[t]),_=Rt(n,t,v,_,p=t.length),
b=0;b<p;b++)(d=n.__k[b])!=null&&(m=~d.__i&&v[d.__i]||ne,d.__i=b,g=ge(e,d,m,i,s,c,a,_,u,l),h=d.__e,(m.ref!=d.ref||8&m.__u)&&(m.ref&&ve(m.ref,null,d,m),d.ref&&l.push(d.ref,d.__c||h,d)),f=f||h,!(4&d.__u)||
d.__v&&_&&_==m.__e&&typeof d.type=="function"?typeof d.type=="function"&&g!==void 0?_=g:h&&(_=h.nextSibling):_=He(d,_,e,!m.__v),m.__&&(m.__=m.__e=null),d.__u&=-21);return n.__e=f,_}function Rt(e,t,n,r,i){
var s,c,a,_,u,l,b,m,d,h=n.length,f=h,p=0,g=0,v=e.__k=Array(i);for(s=0;s<i;s++)(c=t[s])!=null&&typeof c!="boolean"&&typeof c!="function"?(typeof c!="object"||c.constructor===String?c=v[s]=Y(null,c):Ne(
c)?c=v[s]=Y(C,{children:c}):c.constructor===V&&c.__b?c=v[s]=Y(c.type,c.props,c.key,c.ref,c.__v):v[s]=c,_=s+p,c.__=e,c.__b=e.__b+1,a=null,~(u=c.__i=$t(c,n,_,f))&&(f--,(a=n[u])&&(a.__u|=2)),a&&a.__v?(c.
__u|=16,u==_-1?p--:u==_+1?p++:u!=_&&(u>_?p--:p++,g=1)):(~u||(i>h?p--:i<h&&p++),typeof c.type!="function"&&(c.__u|=4))):v[s]=null;if(g){for(l=[],b=[],s=0;s<i;s++)if((c=v[s])&&16&c.__u){for(p=0,m=l.length;p<
m;)l[d=p+m>>1]<c.__i?p=d+1:m=d;l[p]=c.__i,b[s]=p+1}for(p=l.length;s--;)b[s]&&(b[s]==p?p--:v[s].__u|=4)}if(f)for(s=0;s<h;s++)!(a=n[s])||2&a.__u||(a.__e==r&&(r=F(a)),be(a,a));return r}function He(e,t,n,r){
var i,s,c,a,_;if(typeof e.type=="function"){if(e.props.__P)return t;if(i=e.__k)for(s=0;s<i.length;s++)(c=i[s])&&(c.__=e,t=He(c,t,n,!1));return t}for(t&&!t.parentNode&&(t=F(e))&&!t.parentNode&&(t=null),
a=e.__e,_=t;_&&_.nodeType==8;)_=_.nextSibling;for(a!=_&&(!r&&n.moveBefore&&a.parentNode?n.moveBefore(a,t):n.insertBefore(a,t||null)),t=a;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s");)
;return t}function $t(e,t,n,r){var i,s=e.key,c=e.type,a=t[n],_=a&&!(2&a.__u);if(a===null&&s==null||_&&s==a.key&&c==a.type)return n;if(r>(_?1:0)){for(i=n-1;i>=0;i--)if((a=t[i])&&!(2&a.__u)&&s==a.key&&c==a.type)return i;
for(i=n+1;i<t.length;i++)if((a=t[i])&&!(2&a.__u)&&s==a.key&&c==a.type)return i}return-1}function $e(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function K(e,t,n,r,i){var s,c;if(t=="styl\
e")if(typeof n=="string")e.style.cssText=n;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)n&&t in n||$e(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||$e(e.style,t,n[t])}else if(t[0]=="o"&&
t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof r=="function"||(c=he[t]||(he[t]=Lt(t)),(e.__a||(e.__a={}))[t]=me,s=t!=(t=t.replace(We,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),
n?e.addEventListener(t,c,s):e.removeEventListener(t,c,s));else{if(i=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="l\
ist"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?
e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function Lt(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[Q]==null)t[Q]=me++;else if(t[Q]<this.__a[e])return;return n(k.event?k.
event(t):t)}}}function ge(e,t,n,r,i,s,c,a,_,u){var l,b,m,d,h,f,p,g,v,S,x,w,P,L,T,q,R,D,O=t.type;if(t.constructor!==V)return null;128&n.__u&&(_=32&n.__u,l=n.__c.__z)&&(t.__u|=_,b=s=[],l.nodeType==8?a=ee(
l,s):s.push(l),a=s[0]||a),(l=k.__b)&&l(t);e:if(typeof O=="function"){m=c.length;try{if(g=t.props,v=(l=O.prototype)&&l.render,S=(l=O.contextType)&&r[l.__c],x=l?S?S.props.value:l.__:r,(d=n.__c)?(t.__c=d,
2&d.__g&&(d.__g|=1)):(v?t.__c=d=new O(g,x):(t.__c=d=new Z(g,x),d.constructor=O,d.render=Wt),S&&S.sub(d),d.state||(d.state={}),d.__n=r,d.__g|=8,d.__h=[],d.__k=[]),v&&(d.__s||(d.__s=d.state),O.getDerivedStateFromProps&&
(d.__s==d.state&&(d.__s=I({},d.__s)),I(d.__s,O.getDerivedStateFromProps(g,d.__s)))),h=d.props,f=d.state,d.__v=t,n.__c){if(g!==h&&v&&!O.getDerivedStateFromProps&&d.componentWillReceiveProps&&d.componentWillReceiveProps(
g,x),t.__v==n.__v&&!(8&d.__g)||!(4&d.__g)&&d.shouldComponentUpdate&&d.shouldComponentUpdate(g,d.__s,x)===!1){t.__v!=n.__v&&(d.props=g,d.state=d.__s,d.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(M){
M&&(M.__=t)}),oe.push.apply(d.__h,d.__k),d.__k=[],d.__h.length&&c.push(d),a=F(n);break e}d.componentWillUpdate&&d.componentWillUpdate(g,d.__s,x),v&&d.componentDidUpdate&&d.__h.push(function(){d.componentDidUpdate(
h,f,p)})}else v&&!O.getDerivedStateFromProps&&d.componentWillMount&&d.componentWillMount(),v&&d.componentDidMount&&d.__h.push(d.componentDidMount);d.context=x,d.props=g,d.__P=e,d.__g&=-5,w=k.__r,P=v?1:
25;do d.__g&=-9,w&&w(t),l=d.render(d.props,d.state=d.__s,d.context);while(8&d.__g&&--P);v&&(oe.push.apply(d.__h,d.__k),d.__k=[]),d.state=d.__s,d.getChildContext&&(r=I({},r,d.getChildContext())),v&&n.__c&&
d.getSnapshotBeforeUpdate&&(p=d.getSnapshotBeforeUpdate(h,f)),L=l&&l.type===C&&l.key==null?l.props.children:l,g.__P&&(l=a,i=(e=g.__P).namespaceURI,_=s=null,n.props&&n.props.__P!=e&&(n.__k.some(function(M){
M&&be(M,M)}),n.__k=null),a=n.__k&&F(n,0)),a=De(e,L,t,n,r,i,s,c,a,_,u),g.__P&&(t.__e=null,a=l),t.__u&=-161,b&&b.some(H),d.__h.length&&c.push(d),1&d.__g&&(d.__g&=-4)}catch(M){if(c.length=m,t.__v=null,_||
s)if(M&&M.then){if(t.__u|=128|_,s){for(~(R=s.indexOf(a||void 0))||(R=s.length);(D=s[R-1])&&D.nodeType==8;)R--;for(;R<s.length;R++)if(D=s[R])if(s[R]=null,T){if(D==q)break}else{if(D.nodeType!=8)break;D.
data.startsWith("$s")&&(q=ee(T=D))}}if(!T){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;T=a}(l=ee(T=t.__c.__z||(t.__c.__z=T)))?(t.__e=T,a=l):t.__e=a,a=a&&a.nextSibling}else s&&s.some(H);else t.
__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(Me){Me&&(Me.__=t)}),M&&M.then||Ie(t),(l=n.__c)&&l.__v!=t&&((t.__c=l).__v=t),k.__e(M,t,n)}}else a=t.__e=Ot(n.__e,t,n,r,i,s,c,_,u,e);return(l=k.diffed)&&
l(t),a}function ee(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.
push(e)}}function Ie(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Ie))}function Fe(e,t,n){for(var r=0;r<n.length;)ve(n[r++],n[r++],n[r++]);k.__c&&k.__c(t,e),e.some(function(i){try{e=i.__h,i.__h=[],e.
some(function(s){s.call(i)})}catch(s){k.__e(s,i.__v)}})}function Ot(e,t,n,r,i,s,c,a,_,u){var l,b,m,d,h,f,p,g,v=n.props||ne,S=t.props,x=t.type;if(x=="svg"?i="http://www.w3.org/2000/svg":x=="math"?i="ht\
tp://www.w3.org/1998/Math/MathML":i||(i="http://www.w3.org/1999/xhtml"),s){for(l=0;l<s.length;l++)if((h=s[l])&&(x?h.localName==x:h.nodeType==3)){e=h,s[l]=null;break}}if(!e){if(g=u.ownerDocument||document,
!x)return g.createTextNode(S);e=g.createElementNS(i,x,S.is?S:u),a&&(k.__m&&k.__m(t,s),a=!1),s=null}if(x){if(u=x=="template"&&e.content||e,s=x=="textarea"&&S.defaultValue!=null?null:s&&Je.call(u.childNodes),
!a&&s)for(v={},l=0;l<e.attributes.length;l++)v[(h=e.attributes[l]).name]=h.value;for(l in v)h=v[l],l=="dangerouslySetInnerHTML"?m=h:l=="children"||l in S||l=="value"&&"defaultValue"in S||l=="checked"&&
"defaultChecked"in S||K(e,l,null,h,i);for(l in S)h=S[l],l=="children"?d=h:l=="dangerouslySetInnerHTML"?b=h:l=="value"?f=h:l=="checked"?p=h:a&&typeof h!="function"||v[l]===h||K(e,l,h,v[l],i);b?(a||m&&(b.
__html==m.__html||b.__html==e.innerHTML)||(e.innerHTML=b.__html),t.__k=[]):(m&&(e.textContent=""),(x=="foreignObject"||i=="http://www.w3.org/1998/Math/MathML"&&Mt.test(x))&&(i="http://www.w3.org/1999/\
xhtml"),De(u,d,t,n,r,i,s,c,s?s[0]:n.__k&&F(n,0),a,_),s&&s.some(H)),a&&x!="textarea"||(l="value",x=="progress"&&f==null?e.removeAttribute(l):f==null||f===e[l]&&(x!="progress"||f)||K(e,l,f,v[l],i),l="ch\
ecked",p!=null&&p!=e[l]&&K(e,l,p,v[l],i))}else v===S||a&&e.data==S||(e.data=S);return e}function ve(e,t,n,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t==
"function"?t():e(null)):e.current=t}catch(i){k.__e(i,n)}}function be(e,t,n){var r,i,s,c;if(k.unmount&&k.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||ve(r,null,t,e),r=e.__c){if(r.componentWillUnmount)
try{r.componentWillUnmount()}catch(a){k.__e(a,t)}r.__P=r.__n=null}if(r=e.__k)for(c=0;c<r.length;c++)r[c]&&be(r[c],t,typeof e.type!="function"||n&&!e.props.__P);n||((r=e.__c)&&(r=r.__z)&&(i=ee(r,s=[]))&&
(r==e.__e&&s.some(H),H(i),H(r)),H(e.__e)),e.__e=e.__c=e.__=null}function Wt(e,t,n){return this.constructor(e,n)}function Ue(e,t){var n,r,i,s;k.__&&k.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(n=e&&
32&e.__u)?null:t.__k,t.__k=Y(C,{children:[e]}),i=[],s=[],ge(t,t.__k,r||ne,ne,t.namespaceURI,r?null:t.firstChild?Je.call(t.childNodes):null,i,r?r.__e:t.firstChild,n,s),Fe(i,t.__k,s),t.__k.props.children=
null}k={__e:function(e,t,n,r){for(var i,s,c;t=t.__;)if((i=t.__c)&&(t=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((c=(s=i.constructor)&&s.getDerivedStateFromError)&&i.setState(s.getDerivedStateFromError(e)),i.componentDidCatch&&
(i.componentDidCatch(e,r||{}),c=1),c&&8&i.__g)return void(i.__g|=2)}catch(a){e=a}}throw te=0,e}},Le=0,Pt=function(e){return e!=null&&e.constructor===V},Z.prototype.setState=function(e,t){var n=this.__s;
n&&n!=this.state||(n=this.__s=I({},this.state)),typeof e=="function"&&(e=e(I({},n),this.props)),e&&(I(n,e),this.__v&&(t&&this.__k.push(t),Re(this)))},Z.prototype.forceUpdate=function(e){this.__v&&(this.
__g|=4,e&&this.__h.push(e),Re(this))},Z.prototype.render=C,J=[],te=0,Oe=function(e,t){return e.__v.__b-t.__v.__b},Q=Symbol(),We=/(PointerCapture)$|Capture$/i,me=0,he={},At=0;var Qe,A,qe,we=Object.is,re=0,Ye=[],ie=[],E=k,je=E.__r,Be=E.diffed,Ve=E.__c,ze=E.unmount;function se(e){var t=Qe++;E.__h&&E.__h(A,t,re||e),re=0;var n=A.__H||(A.__H={__:[],__h:[]});return n.__[t]||(n.__[t]=
{})}function y(e){return re=1,Nt(et,e)}function Nt(e,t,n){var r,i=se(2);return i.t=e,i.__c||(i.__=[n?n(t):et(void 0,t),function(s){var c=(i.__N||i.__)[0],a=i.t(c,s);we(c,a)||(i.__N=[a,i.__[1]],i.__c.setState(
{}))}],i.__c=A,A.__f||(A.__f=!0,A.shouldComponentUpdate=(r=A.shouldComponentUpdate,function(s,c,a){var _=this.__H;if(!_)return!0;var u=!1,l=this.props!=s;if(_.__.some(function(m){m.__N&&(u=!0,we(m.__[0],
m.__N[0])||(l=!0))}),r){var b=r.call(this,s,c,a);return u?b||l:b}return!u||l}))),i.__}function ae(e,t){var n=se(3);!E.__s&&ke(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,A.__H.__h.push(n))}function G(e,t){var n=se(
4);!E.__s&&ke(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,A.__h.push(n))}function W(e){return re=5,U(function(){return{current:e}},[])}function U(e,t){var n=se(7);return ke(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function Ze(e){for(var t,n=[],r=function(){try{z(t)}catch(i){e?E.__e(i,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw i},n.push(t))}};t=ie.shift();)r();ie=n}function Jt(){var e;do for(Ze(1);e=Ye.shift();){
var t=e.__H;if(e.__P&&t)try{t.__h.some(z),t.__h.some(ye),t.__h=[]}catch(n){t.__h=[],E.__e(n,e.__v)}}while(ie.length)}E.__k=Ze,E.__r=function(e){je&&je(e);var t=e.__c,n=t.__H;n&&(A==t?t.__h=[]:(n.__h.some(
z),n.__h.some(ye)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),A=t,Qe=0},E.diffed=function(e){Be&&Be(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&Ke(Ye.push(t)),t.__H.__.some(
function(n){n.u&&(n.__H=n.u)})),A=null},E.__c=function(e,t){t.some(function(n){try{n.__h.some(z),n.__h=n.__h.filter(function(r){return!r.__||ye(r)})}catch(r){n.__h=[function(){throw r}]}}),Ve&&Ve(e,t)},
E.unmount=function(e){ze&&ze(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(i){try{if(i.__P&&i.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}i.__P=n,Ke(ie.push(i))}else
z(i)}catch(s){t=s}}),r.__H=void 0,t&&E.__e(t,r.__v))};var Ge=typeof requestAnimationFrame=="function";function Xt(e){var t=function(){clearTimeout(n),Ge&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(
t,35),r=Ge&&requestAnimationFrame(t)}function Ke(e){e!=1&&qe==E.requestAnimationFrame||((qe=E.requestAnimationFrame)||Xt)(Jt)}function z(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function ye(e){
e.__c=e.__()}function ke(e,t){return!e||e.length!=t.length||t.some(function(n,r){return!we(n,e[r])})}function et(e,t){return typeof t=="function"?t(e):t}var Dt=Symbol.for("pv"),Ht=0;function o(e,t,n,r,i,s){t||(t={});var c,a,_=t;if("ref"in _&&typeof e!="function")for(a in _={},t)a=="ref"?c=t[a]:_[a]=t[a];var u={type:e,props:_,key:n,ref:c,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Dt,
__v:--Ht,__i:-1,__u:0};return(i||s)&&(u.__source=i,u.__self=s),k.vnode&&k.vnode(u),u}async function xe(e){try{return await navigator.clipboard.writeText(e),!0}catch{return!1}}function Se({text:e,label:t}){let[n,r]=y(),i=n?.worked?"Copied":"Select it to copy";return o("button",{class:"\
small","aria-live":"polite",onClick:async()=>r({text:e,worked:await xe(e)}),onBlur:()=>r(void 0),children:n?.text===e?i:t??"Copy"})}function tt({text:e}){return o("div",{class:"copyable",children:[o("\
code",{children:e}),o(Se,{text:e})]})}function j({role:e}){return["frame","dialog","window"].includes(e)}function ce(e){return e.widgets.filter(j).slice(1).at(-1)}function nt([e,t,n,r]){return[e+Math.floor(n/2),t+Math.floor(r/2)]}function Ce(e,[
t,n]){return e.widgets.findLast(({area:r})=>{if(!r)return!1;let[i,s,c,a]=r;return t>=i&&t<i+c&&n>=s&&n<s+a})}function ot(e,t){return e.widgets.find(n=>n.address===t)}function It(e){let t=new Map;for(let{
area:n,...r}of e.widgets)n&&!t.has(r.address)&&t.set(r.address,{...r,area:n});return[...t.values()].sort((n,r)=>n.area[1]-r.area[1]||n.area[0]-r.area[0])}function rt(e,t,n){let r=It(e),i=r.findIndex(u=>u.
address===t),s=r[i];if(!s)return r[0];if(n==="ArrowRight")return r[(i+1)%r.length];if(n==="ArrowLeft")return r.at(i-1);let c=n==="ArrowDown"?1:-1,a=({area:u})=>Math.abs(u[1]-s.area[1])+2*Math.abs(u[0]-
s.area[0]);return r.filter(({area:u})=>c*(u[1]-s.area[1])>0).sort((u,l)=>a(u)-a(l))[0]??s}function le({role:e,disabled:t,actions:n=[]}){let r=t?`${e}, disabled`:e;return n.length>0?`${r}: ${n.join(", ")}`:
r}var Ft=100;function it({area:e,kind:t}){return o("rect",{class:t,x:e[0],y:e[1],width:e[2],height:e[3]})}function st(e,[t,n]){let r=e.currentTarget.getBoundingClientRect(),i=(s,c)=>Math.max(0,Math.floor(
s*c));return[i(e.clientX-r.left,t/r.width),i(e.clientY-r.top,n/r.height)]}function Ut([e,t,n,r],i){let s=(a,_)=>`${Math.max(0,100*a/_)}%`,c=e<i[0]/2?{left:s(e,i[0])}:{right:s(i[0]-e-n,i[0])};return r>
Math.max(i[1]/3,Ft)?{...c,top:s(t,i[1])}:t<i[1]/2?{...c,top:s(t+r,i[1])}:{...c,bottom:s(i[1]-t,i[1])}}function ue({shot:e,label:t,marks:n,describe:r,onPick:i,children:s}){let[c,a]=y(),[_,u]=y(),[l,b]=y(),
[m,d]=e.size,h=ot(e,_),f=c&&Ce(e,c),p=f??h,g=w=>r?.(w)||le(w),v=U(()=>{let w=new Map(e.widgets.toReversed().map(T=>[T.address,T.area])),L=(e.png?[ce(e)??[]].flat():e.widgets).map(({address:T})=>({address:T,
kind:"box"}));return o("g",{children:[e.png&&o("image",{href:`data:image/png;base64,${e.png}`,width:m,height:d}),[...L,...n??[]].map(({address:T,kind:q})=>{let R=w.get(T);return R&&o(it,{area:R,kind:q})})]})},
[e,n]);async function S(w){let{address:P}=w.widget;u(P),i?i(w):await xe(P)&&b(P)}function x(w,P){let L=st(w,e.size),T=Ce(e,L);T&&S({widget:T,point:L,near:[w.clientX,w.clientY],action:P})}return o("fig\
ure",{class:"picture",children:[o("figcaption",{children:e.png?t:`${t} (only outlines, as a secret shows)`}),s,o("div",{class:"canvas",style:{width:`min(100%, ${m}px)`},role:"application",tabIndex:0,"\
aria-label":`${t}. The arrow keys go from widget to widget, and Enter takes one.`,onPointerMove:w=>a(st(w,e.size)),onPointerLeave:()=>a(void 0),onClick:w=>x(w,w.detail===2?"double-click":void 0),onContextMenu:w=>{
i&&(w.preventDefault(),x(w,"right-click"))},onKeyDown:w=>{if(!w.altKey){if(w.key.startsWith("Arrow"))a(void 0),u(rt(e,_,w.key)?.address);else if(w.key==="Enter"&&h?.area){let P=w.currentTarget.getBoundingClientRect(),
[L,T]=nt(h.area).map(q=>q*P.width/m);S({widget:h,near:[P.left+L,P.top+T]})}else return;w.preventDefault()}},children:[o("svg",{viewBox:`0 0 ${m} ${d}`,"aria-hidden":"true",children:[v,p?.area&&o(it,{area:p.
area,kind:f?"pointed":"chosen"})]}),f?.area&&o("span",{class:"tip",style:Ut(f.area,e.size),"aria-hidden":"true",children:f.address})]}),o("div",{class:"readout",role:"status",children:p?o(C,{children:[
o("code",{children:p.address})," ",!f&&o(Se,{text:p.address})," ",o("span",{class:"hint",children:[g(p),!i&&f&&(l===p.address?" (copied)":" (click to copy)")]})]}):o("span",{class:"hint",children:"Poi\
nt at a widget to see its address."})})]})}var qt={passed:"good",repaired:"good",added:"good",blocked:"bad",failed:"bad",crashed:"bad",frozen:"bad",flaky:"bad",inconclusive:"bad",removed:"bad",unrepaired:"bad",rejected:"bad","new error":"bad",
"no effect":"bad","new dialog":"warm","to review":"warm","out of reach":"warm",changed:"warm",doubtful:"warm",lossy:"warm",renamed:"warm","mended, not saved":"warm","not saved":"warm",moved:"violet"};
function $({word:e,number:t}){return o("b",{class:`tag ${qt[e]??""}`,children:t===void 0?e:`${t.toLocaleString("en")} ${e}`})}function at({text:e}){return o(C,{children:e.split("`").map((t,n)=>n%2?o("\
code",{children:t}):t)})}function Te(e){return e.text?o("details",{open:e.open,children:[o("summary",{children:e.title}),o("pre",{tabIndex:0,children:e.text})]}):null}function ct({difference:e}){return!e||e.key==="picture"?null:o("table",{class:"contrast",children:[o("caption",{children:e.at?`${e.key}, at ${e.at}`:e.key}),o("tbody",{children:[o("tr",{children:[o("t\
h",{scope:"row",children:"Expected"}),o("td",{class:"good",children:e.expected})]}),o("tr",{children:[o("th",{scope:"row",children:"Actual"}),o("td",{class:"bad",children:e.actual})]})]})]})}function lt(e){let{side:t,place:n,shots:r,describe:i}=e,s=U(()=>n?.widget?[{address:n.widget,kind:n.is_inside?"holder":"target"}]:[],[n]),c=r[n?.shot??-1];if(!n||!c){let _=n?`There is no picture of "${n.
window}".`:"It has no such window.";return o("figure",{class:"picture",children:[o("figcaption",{children:t}),o("p",{class:"absent",children:_})]})}let a=n.is_inside&&n.widget?`inside ${n.widget}`:n.window;
return o(ue,{shot:c,label:`${t}: ${a}`,marks:s,describe:i,children:n.neighbours.length>0&&o("ul",{class:"neighbours","aria-label":"What it holds",children:n.neighbours.map(({label:_,is_meant:u})=>o("l\
i",{children:u?o("mark",{children:_}):_}))})})}function ut({change:e,...t}){let[n,r]=e.places;return!n&&!r?null:o("div",{class:"beside",children:[o(lt,{side:"Old version",place:n,...t}),o(lt,{side:"Ne\
w version",place:r,...t})]})}function dt({change:e}){return e.confidence===null?null:o("p",{children:[o("b",{children:"Why they are matched"})," (",Math.round(100*e.confidence),"% confidence):"," ",e.
evidence.join(", "),"."]})}function _t({notes:e}){return o(C,{children:e.map(t=>o("p",{class:"note",children:o(at,{text:t})}))})}var jt=200;function N({items:e,first:t=100,children:n,...r}){let[i,s]=y(t),c=e.length-i;return o(C,{children:[o("ul",{class:r.class??"rows",children:e.slice(0,i).map(a=>o("li",{children:n(a)}))}),c>0&&
o("button",{class:"more",onClick:()=>s(i+jt),children:["Show more (",c.toLocaleString("en")," left)"]})]})}function B(e,t){return`${e.toLocaleString("en")} ${t}${e===1?"":"s"}`}function de(e){let t=e.toLowerCase().split(/\s+/).filter(Boolean);return n=>{let r=n.toLowerCase();return t.every(i=>r.includes(i))}}var pt=5;function ft({review:e,ask:t}){let[n,r]=y(),[i,s]=y(!1),{questions:c,decisions_file:a,shots:_}=e,u=c.filter(({change:f})=>f.review!=="rejected"),l=c.find(({question:f})=>f===n)??u[0];async function b(f,p){
i||(s(!0),await t({do:"decide",question:f,accept:p}),r(void 0),s(!1))}let m=(f,p,g)=>o("button",{class:p?"primary":"","aria-disabled":i,onClick:v=>v.detail<2&&b(f,p),children:g}),d=l?.change.kind==="d\
oubtful",h=l?.change.tests??[];return o(C,{children:[o("h1",{children:u.length>0?`${B(u.length,"change")} to review`:"Nothing is left to review"}),o("p",{class:"hint",children:["Each answer is kept in\
 ",o("code",{children:a})," at once, and can be changed there. Afterwards, run ",o("code",{children:"luthier regress"})," again. A change that you reject keeps that run red."]}),o(_t,{notes:e.missing_pictures}),
l&&o("article",{class:"card",children:[o("h2",{"aria-live":"polite",children:[l.change.text," ",o($,{word:l.change.kind})]}),o(dt,{change:l.change}),o("p",{class:"hint",children:h.length===0?"No test \
uses it.":`It concerns ${B(h.length,"test")}: ${h.slice(0,pt).join(", ")}${h.length>pt?", \u2026":"."}`}),o("p",{class:"buttons",children:[m(l.question,!0,d?"Accept: it is the same":"Accept: it is int\
ended"),m(l.question,!1,d?"Reject: they differ":"Reject: it is a regression")]}),o(ut,{change:l.change,shots:_},l.question)]}),o(N,{class:"choices",items:c,children:({question:f,change:p})=>o("button",
{"aria-current":f===l?.question?"true":void 0,"aria-disabled":i,onClick:()=>i||r(f),children:[o($,{word:p.review==="rejected"?"rejected":p.kind})," ",p.text]})})]})}var Ee="Luthier has ended, or the way to it is cut. All that was saved is in its files.";function X({failure:e,done:t,lines:n,phase:r}){return e?.line===t&&r.is!=="closed"?n[t]:void 0}function ht(){let[
e,t]=y({}),[n,r]=y(!1),[i,s]=y();ae(()=>{let u=new EventSource(`news${location.search}`);for(let l of["screen","work","suite","review"])u.addEventListener(l,({data:b})=>t(m=>({...m,[l]:JSON.parse(b)})));
return u.addEventListener("suite",()=>s(l=>l?.isAnError?void 0:l)),u.onopen=()=>r(!1),u.onerror=()=>r(!0),()=>u.close()},[]);let c=async u=>{let l=await fetch(`do${location.search}`,{method:"POST",headers:{
"content-type":"application/json"},body:JSON.stringify(u)}).then(b=>b.json()).catch(()=>({error:Ee}));return"error"in l?void s({text:l.error,isAnError:!0}):(typeof l.answer=="string"&&s({text:l.answer,
isAnError:!1}),l)},a=W(Promise.resolve());return{...e,isLost:n,notice:i,ask:u=>{if(s(void 0),u.do!=="app")return c(u);let l=a.current.then(()=>c(u));return a.current=l,l}}}var Bt=["click","double-click","right-click","hover","wheel","drag","drop","focus","key"],Vt=["key","close","maximize","minimize","restore","move","resize"],zt=["type","set","choose"],Gt=/(^|, )(foreground|background|font|icon|(not )?focused|(not )?editable|its picture)\b/,
Kt={key:"such as ctrl+S or ESCAPE",wheel:"notches, such as -2",drag:"such as 10%,10% to 60%,40%",drop:"the address to drop on",edit:"row | column | text",move:"such as 100,50",resize:"such as 800x600",
select:"a row",choose:"such as ~/notes.txt",type:"the text"};function gt({ask:e,onClose:t},n){let[r,i]=y();return G(()=>{e({do:"app",errand:n}).then(s=>s?i(s.answer):t())},[]),r}function Pe(e){G(()=>{
let t=({target:n})=>{n instanceof Element&&!n.closest("dialog")&&e()};return addEventListener("pointerdown",t),()=>removeEventListener("pointerdown",t)})}function _e(e){let t=e?.querySelector(".choice\
s button, input:not([type=checkbox]), .primary");t?.focus(),t instanceof HTMLInputElement&&t.select()}function Qt(e){let{address:t,role:n,secret:r,actions:i=[]}=e.pick.widget,s=[...new Set(j(e.pick.widget)?
Vt:[...i,...n==="text"?["enter"]:[],...Bt])],c=gt(e,{is:"contents",address:t}),[a,_]=y(s[0]??""),[u,l]=y(),{held:b="",rows:m=[]}=c??{},d=u??(zt.includes(a)?b:""),h=W(null);G(()=>{u===void 0&&_e(h.current)},
[c]),Pe(()=>u===void 0?e.onClose():f(u));function f(g){e.onClose();let v=g||(a==="type"?"":void 0);e.ask({do:"app",errand:{is:"perform",address:t,action:a,value:v}})}let p={value:d,placeholder:Kt[a]??
"none",onInput:g=>l(g.currentTarget.value)};return o("div",{ref:h,children:[a==="select"&&o(N,{class:"choices",items:m,first:30,children:g=>o("button",{onClick:()=>f(g),children:g||"(empty)"})}),o("fo\
rm",{class:"fields",onSubmit:g=>{g.preventDefault(),f(d)},children:[o("label",{children:["Action",o("select",{value:a,onChange:g=>_(g.currentTarget.value),children:s.map(g=>o("option",{children:g}))})]}),
o("label",{class:"wide",children:["Value",b.includes(`
`)?o("textarea",{rows:4,...p}):r?o("input",{type:"password",autocomplete:"off",...p}):o("input",{...p})]}),o("button",{class:"primary",children:"Do it"})]}),r&&o("p",{class:"hint",children:["The test \
gets ",o("code",{children:"${env:PASSWORD}"})," in place of what you type."]}),o("p",{children:o("button",{class:"small",onClick:e.onExpect,children:"Expect something of it instead"})})]})}function mt(e,t){
let n=e.replace(`expect ${t}`,"").replace(/^, /,"");return n.startsWith("picture ")?"its picture":/(^|, )font \{/.test(n)?n.replace(/[{}"]/g,"").replace(/[:,]/g,"$& "):n||"that it shows"}function Yt(e){
let{widget:t,point:n}=e.pick,r=gt(e,{is:"offers",address:t.address,point:n}),i=X(e.work)?.is_a_step===!1,[s,c]=y(i);if(Pe(e.onClose),!r)return o("p",{class:"hint",children:"Reading it\u2026"});let a=u=>Number(
Gt.test(mt(u,t.address)));function _(u){e.onClose(),e.onExpected(),e.ask({do:"app",errand:{is:"expect",offer:u,replaces:s}})}return o("div",{ref:_e,children:[o("p",{class:"hint",children:"All of these\
 hold now. Which is the test to check?"}),i&&o("label",{children:[o("input",{type:"checkbox",checked:s,onChange:()=>c(!s)})," in place of the expectation that failed"]}),o(N,{class:"choices",items:r.toSorted(
(u,l)=>a(u)-a(l)),children:u=>o("button",{onClick:()=>_(u),children:mt(u,t.address)})})]})}function Zt({pick:e,work:t,ask:n,onClose:r,onUse:i,onExpect:s}){let c=X(t);Pe(r);function a(){r(),n({do:"app",
errand:{is:"mend",address:e.widget.address}})}return o("div",{ref:_e,class:"stacked",children:[c?.address!==e.widget.address&&o("button",{class:"primary",onClick:a,children:"Mend the test with this wi\
dget"}),c?.is_a_step===!1&&o("button",{onClick:s,children:"Expect what it shows now"}),o("button",{onClick:i,children:"Use it first, as a new step"})]})}function vt(e){let t=W(null);G(()=>{let c=t.current,
a=document.activeElement;return c?.show(),_e(c),()=>{c?.contains(document.activeElement)&&a instanceof HTMLElement&&a.focus({preventScroll:!0})}},[]);let[n,r]=e.pick.near,i={left:`max(.5rem, min(${n}p\
x - 14rem, 100vw - 29rem))`,...r<innerHeight/2?{top:`${r+12}px`,bottom:"auto"}:{top:"auto",bottom:`${innerHeight-r+12}px`}},s={act:Qt,expect:Yt,mend:Zt}[e.purpose];return o("dialog",{ref:t,style:i,"ar\
ia-label":e.pick.widget.address,onKeyDown:c=>c.key==="Escape"&&e.onClose(),children:o("div",{children:[o(tt,{text:e.pick.widget.address}),o(s,{...e})]})})}var bt={use:{title:"Use the app",hint:"Click in the app as you would. Each thing that you do becomes a step."},expect:{title:"Add an expectation",hint:"Click a widget, and choose what the test is to c\
heck."},inspect:{title:"Inspect",hint:"Click a widget to copy its address, or to do any other action on it."}},en=["text","combo box","slider","spinner","file","color","scroll bar","divider"],tn=["lis\
t","table","tree","header","row control"];function nn({shot:e,onPick:t}){let[n,r]=y(""),i=W(null),s=de(n),a=(n.trim()?(e?.widgets??[]).filter(u=>s(u.address)):[]).filter(u=>u.role!=="popup"&&u.role!==
"internal frame");a.sort((u,l)=>u.address.length-l.address.length);function _(u){let l=i.current?.getBoundingClientRect();!u||!l||(r(""),i.current?.focus(),t({widget:u,near:[l.left,l.bottom]}))}return o(
"form",{class:"finder",onSubmit:u=>{u.preventDefault(),_(a[0])},children:[o("input",{ref:i,type:"search","aria-label":"Find a widget",placeholder:"Find a widget, also in menus",value:n,onInput:u=>r(u.
currentTarget.value)}),n.trim()&&o("div",{class:"found",children:[a.length===0&&o("p",{class:"hint",role:"status",children:"No widget has that in its address."}),o(N,{class:"choices",items:a,first:12,
children:u=>o("button",{type:"button",onClick:()=>_(u),children:[u.address," ",o("span",{class:"hint",children:le(u)})]})})]})]})}function on({work:e,ask:t}){let{phase:n}=e;return n.is==="starting"?o(
"p",{class:"absent",children:"Starting the app\u2026"}):n.is!=="closed"&&n.is!=="exited"?null:o("div",{class:"note",children:[o("pre",{class:"message",children:n.is==="closed"?n.why:"The app has exite\
d."}),o("button",{onClick:()=>t({do:"restart",lines:0}),children:"Start the app again"})]})}function wt({shot:e,work:t,ask:n}){let[r,i]=y("use"),[s,c]=y(),a=X(t),_=t.lines[t.done]?.address,u=t.failure?.
nearest??[],l=U(()=>[...u.map(f=>({address:f,kind:"near"})),{address:_??"",kind:"target"}],[_,u.join(`
`)]);function b(f){let{widget:p,point:g,action:v}=f,{address:S,role:x,actions:w=[]}=p;if(v==="double-click"&&!w.includes(v))return;let P=w.length>0&&!en.includes(x)&&!j(p);g&&(P||v&&!j(p))?n({do:"app",
errand:{is:"click",address:S,point:g,action:v}}):P&&!tn.includes(x)?n({do:"app",errand:{is:"perform",address:S}}):c({purpose:w.length>0?"act":"expect",pick:f})}function m(f){r==="use"&&!a?b(f):c({purpose:{
use:"mend",expect:"expect",inspect:"act"}[r],pick:f})}let d=e&&ce(e),h=a&&r==="use"?"Click the widget that the test should use here.":bt[r].hint;return o("section",{class:`screen ${t.phase.is}`,"aria-\
label":"The running app",children:[o("div",{class:"tools",children:[o("div",{class:"modes",role:"group","aria-label":"What a click does",children:Object.entries(bt).map(([f,{title:p}])=>o("button",{"a\
ria-pressed":f===r,onClick:()=>i(f),children:p}))}),o(nn,{shot:e,onPick:m})]}),o(on,{work:t,ask:n}),e&&o(ue,{shot:e,label:h,marks:l,onPick:m}),d?.actions?.includes("close")&&o("button",{onClick:()=>n(
{do:"app",errand:{is:"perform",address:d.address,action:"close"}}),children:["Close the window \u201C",d.address,"\u201D"]}),s&&o(vt,{...s,work:t,ask:n,onClose:()=>c(void 0),onUse:()=>{c(void 0),b(s.pick)},
onExpect:()=>c({...s,purpose:"expect"}),onExpected:()=>i("use")},`${s.purpose} ${s.pick.widget.address}`)]})}var rn=8;function pe(e,t,n){(!e.is_edited||confirm("This test has changes that are not saved. Drop them?"))&&t(n)}function sn({name:e,work:t}){return e===t.name&&t.is_edited?o($,{word:"not saved"}):Object.
hasOwn(t.outcomes,e)?o($,{word:t.outcomes[e]??""}):null}function yt({suite:e,work:t,ask:n}){let[r,i]=y(""),[s,c]=y(""),a=de(r),_=e.tests.filter(({name:u,file:l})=>a(`${u} ${l}`));return o("section",{class:"\
suite","aria-labelledby":"suite",children:[o("h2",{id:"suite",children:["Tests ",o("span",{class:"hint",children:e.is_a_folder?`folder ${e.path}`:e.path})]}),o("p",{class:"buttons",children:[o("button",
{onClick:()=>pe(t,n,{do:"new",state:s||null}),children:"New test"}),e.states.length>0&&o("select",{"aria-label":"Initial state of a new test",value:s,onChange:u=>c(u.currentTarget.value),children:[o("\
option",{value:"",children:"no initial state"}),e.states.map(u=>o("option",{children:u}))]})]}),e.trouble&&o("p",{class:"note bad",role:"alert",children:e.trouble}),e.tests.length>rn&&o("input",{type:"\
search","aria-label":"Find a test",placeholder:"Find a test",value:r,onInput:u=>i(u.currentTarget.value)}),_.length===0&&!e.trouble&&o("p",{class:"hint",children:r?"No test fits.":"There are none yet."}),
o(N,{class:"choices",items:_,children:({name:u,file:l})=>o("button",{title:`Run it (${l})`,"aria-current":u===t.name?"true":void 0,onClick:()=>pe(t,n,{do:"open",name:u}),children:[u," ",o(sn,{name:u,work:t})]})})]})}function an(e,{path:t,is_a_folder:n}){let r=e.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-")??"test";return n?`${t.replace(/[/\\]$/,"")}/${r}.toml`:t}function kt({suite:e,ask:t}){let[n,r]=y(""),[i,
s]=y(),c=i??an(n,e);return o("form",{class:"fields",onSubmit:a=>{a.preventDefault(),t({do:"save-as",name:n,file:c})},children:[o("label",{class:"wide",children:["Name of the test",o("input",{required:!0,
value:n,onInput:a=>r(a.currentTarget.value)})]}),o("label",{class:"wide",children:["File",o("input",{required:!0,value:c,readOnly:!e.is_a_folder,onInput:a=>s(a.currentTarget.value)})]}),o("button",{class:"\
primary",children:"Save"})]})}function xt(e){let{work:t,ask:n}=e,{name:r,file:i,conflict:s,is_edited:c,lines:a}=t;if(r===null){if(a.length===0)return null;let _=a.every(u=>u.is_a_step);return o(C,{children:[
_&&o("p",{class:"hint",children:["To have it check a result, choose ",o("b",{children:"Add an expectation"})," above the app."]}),o(kt,{...e})]})}return!c&&!s?null:o(C,{children:[s&&o("p",{class:"note",
role:"alert",children:[s,". Nothing there will be overwritten."]}),o("p",{class:"buttons",children:[!s&&o("button",{class:"primary",onClick:()=>n({do:"save"}),children:["Save to ",i]}),o("button",{onClick:()=>pe(
t,n,{do:"open",name:r}),children:s?"Take that version":"Drop the changes"})]}),o("details",{open:s!==null,children:[o("summary",{children:"Save as a new test"}),o(kt,{...e})]})]})}var cn=120;function Ae(e,t){return e.slice(0,t).filter(n=>n.is_a_step).length}function St(e,t){return e[t]?.is_a_step?`step ${Ae(e,t+1)}`:"an expectation"}function ln({phase:e,outcome:t,failure:n,lines:r,
done:i,has_reached_the_end:s,is_edited:c}){if(n?.line===null)return"The app failed by itself.";if(n)return`It stopped at ${St(r,n.line)}.`;if(t)return c?"It passed, with changes that are not saved yet\
.":"It passed.";if(e.is==="starting")return"Starting the app\u2026";if(e.is==="busy")return"Working\u2026";if(e.is==="closed")return"The app is not running.";if(s)return"It reached its end. For a verd\
ict, run it from the start.";if(i<r.length)return`Paused before ${St(r,i)}. What you do in the app goes in here.`;if(r.length===0)return"Use the app, and the steps appear here.";let a=Ae(r,i);return`R\
ecording: ${B(a,"step")} and ${B(i-a,"expectation")} so far.`}function Ct({work:e,ask:t,failure:n}){let{result:r,nearest:i}=n,s=X(e);return o("div",{class:"card failure",children:[o("p",{children:r.reason}),
o(ct,{difference:r.difference}),s&&o("p",{class:"hint",children:[r.difference?"If the app is right, click the widget and expect what it shows now.":"Click the right widget in the app",!r.difference&&(i.
length>0?", or take one of these:":".")]}),s&&o("ul",{class:"choices",children:i.map(c=>o("li",{children:o("button",{onClick:()=>t({do:"app",errand:{is:"mend",address:c}}),children:c})}))}),o(Te,{title:"\
Stack trace",text:r.trace}),o(Te,{title:"The app's output",text:r.log})]})}function un({work:e,ask:t}){let{lines:n,done:r,phase:i,failure:s}=e;if(n.length===0)return null;let c=r<n.length&&i.is!=="clo\
sed",a=i.is==="busy",_=u=>c&&t({do:"go",lines:u});return o("p",{class:"buttons",children:[o("button",{class:"primary",title:"Start the app afresh, and follow the whole test",onClick:()=>t({do:"restart"}),
children:"Run"}),o("button",{title:"Start the app afresh, and wait before the first step",onClick:()=>t({do:"restart",lines:0}),children:"Rewind"}),o("button",{"aria-disabled":!c,title:"Do the next st\
ep or expectation",onClick:()=>_(1),children:"Step"}),o("button",{"aria-disabled":!c,onClick:()=>_(a?0:void 0),children:a&&c?"Pause":X(e)&&s?"Try again":"Continue"})]})}function dn({work:e,ask:t}){let{
lines:n,done:r,failure:i,phase:s}=e,c=W(null);ae(()=>{let _=c.current?.children[i?.line??Math.max(0,r-1)];_ instanceof HTMLElement&&c.current?.scrollTo(0,_.offsetTop-cn)},[r,i?.line]);function a(_){let u=_>=
r&&s.is==="ready";t(u?{do:"go",lines:_+1-r}:{do:"restart",lines:_+1})}return o("ol",{class:"steps",ref:c,children:n.map((_,u)=>o("li",{class:i?.line===u?"failed":u<r?"done":"",children:[o("div",{class:"\
line",children:[o("button",{title:"Run up to here","aria-current":u===r?"step":void 0,onClick:()=>a(u),children:[o("span",{class:"number",children:_.is_a_step&&Ae(n,u+1)}),o("span",{class:"what",children:[
o("span",{class:_.is_a_step?"":"expectation",children:_.text}),o("span",{class:"hint",children:[_.place??"not saved"," ",_.is_mended&&o($,{word:"mended, not saved"})]})]})]}),o("button",{class:"remove",
title:"Remove","aria-label":`Remove ${_.text}`,onClick:()=>t({do:"remove",line:u}),children:"\xD7"})]}),i?.line===u&&o(Ct,{work:e,ask:t,failure:i})]}))})}function Tt({suite:e,work:t,ask:n}){let{name:r,
outcome:i,state:s,skip:c,expected_failure:a,failure:_}=t,u=[s&&`It starts in the state "${s}".`,c&&`A replay skips it: ${c}`,a&&`A replay expects it to fail: ${a}`];return o("section",{class:"work","a\
ria-labelledby":"work",children:[o("h1",{id:"work",children:[r??"New test"," ",i&&o($,{word:i})," ",t.is_edited&&o($,{word:"not saved"})]}),u.map(l=>l&&o("p",{class:"hint",children:l})),o(un,{work:t,ask:n}),
o("p",{class:"status",role:"status",children:ln(t)}),o(dn,{work:t,ask:n}),_?.line===null&&o(Ct,{work:t,ask:n,failure:_}),o(xt,{suite:e,work:t,ask:n},r)]})}function Et(){let{screen:e,work:t,suite:n,review:r,isLost:i,notice:s,ask:c}=ht(),[a,_]=y(!1),u=r&&!a,l=i?{text:Ee,isAnError:!0}:s;return o(C,{children:[o("header",{class:"bar",children:[o("strong",{children:"\
Luthier"}),r&&n?.has_an_app&&o("nav",{"aria-label":"Sections",children:[o("button",{"aria-pressed":!a,onClick:()=>_(!1),children:"Review"}),o("button",{"aria-pressed":a,onClick:()=>_(!0),children:"App\
 and tests"})]}),o("p",{role:"alert",class:`notice ${l?l.isAnError?"bad":"good":""}`,children:l?.text})]}),u&&o("main",{children:o(ft,{review:r,ask:c})}),r!==void 0&&!u&&t&&n&&o("main",{class:"inspect\
or",children:[o(yt,{suite:n,work:t,ask:c}),o(wt,{shot:e??null,work:t,ask:c}),o(Tt,{suite:n,work:t,ask:c})]})]})}document.body.replaceChildren();Ue(o(Et,{}),document.body);
