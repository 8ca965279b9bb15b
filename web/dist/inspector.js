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
var k,Le,Pt,X,fe,te,Oe,Q,We,me,he,At,V=Symbol.for("pv"),ne={},oe=[],Mt=/^m(i|n|o|s|text|space)$/,Ne=Array.isArray,Je=oe.slice,F=Object.assign;function H(e){e&&e.parentNode&&e.remove()}function Y(e,t,n,r,s){var i={type:e,props:t,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:V,__v:s||++Le,__i:-1,__u:0};return!s&&k.vnode&&k.vnode(i),i}function C(e){return e.children}function Z(e,t){this.props=e,this.context=t,this.__g=0}function I(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="f\
unction"||e.props.__P)return null}return e.__&&I(e.__,e.__i+1)}function Re(e){(8&e.__g||(e.__g|=8,X.push(e),te++))&&fe==k.debounceRendering||((fe=k.debounceRendering)||queueMicrotask)(Xe)}function Xe(){
try{for(var e,t,n,r,s,i,c,a=1;X.length;)if(k.__k&&k.__k(),X.length>a&&X.sort(Oe),e=X.shift(),a=X.length,e&&8&e.__g&&(s=e.__P)&&(r=(t=e.__v).__e,i=[],c=[],(n=F({constructor:V},t)).__v=t.__v+1,k.vnode&&
k.vnode(n),ge(s,n,t,e.__n,s.namespaceURI,32&t.__u?[r]:null,i,r||I(t),32&t.__u,c),n.__v=t.__v,n.__.__k[n.__i]=n,Ie(i,n,c),t.__=t.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.
some(function(_){return _&&(n.__e=_.__e)})}finally{(te=X.length)&&(fe||queueMicrotask)(Xe)}}function De(e,t,n,r,s,i,c,a,_,u,l){var b,m,d,h,f,p,g,v=r.__k||oe;for(Ne(t)||(t=[t]),_=Rt(n,t,v,_,p=t.length),
b=0;b<p;b++)(d=n.__k[b])!=null&&(m=~d.__i&&v[d.__i]||ne,d.__i=b,g=ge(e,d,m,s,i,c,a,_,u,l),h=d.__e,(m.ref!=d.ref||8&m.__u)&&(m.ref&&ve(m.ref,null,d,m),d.ref&&l.push(d.ref,d.__c||h,d)),f=f||h,!(4&d.__u)||
d.__v&&_&&_==m.__e&&typeof d.type=="function"?typeof d.type=="function"&&g!==void 0?_=g:h&&(_=h.nextSibling):_=He(d,_,e,!m.__v),m.__&&(m.__=m.__e=null),d.__u&=-21);return n.__e=f,_}function Rt(e,t,n,r,s){
var i,c,a,_,u,l,b,m,d,h=n.length,f=h,p=0,g=0,v=e.__k=Array(s);for(i=0;i<s;i++)(c=t[i])!=null&&typeof c!="boolean"&&typeof c!="function"?(typeof c!="object"||c.constructor===String?c=v[i]=Y(null,c):Ne(
c)?c=v[i]=Y(C,{children:c}):c.constructor===V&&c.__b?c=v[i]=Y(c.type,c.props,c.key,c.ref,c.__v):v[i]=c,_=i+p,c.__=e,c.__b=e.__b+1,a=null,~(u=c.__i=$t(c,n,_,f))&&(f--,(a=n[u])&&(a.__u|=2)),a&&a.__v?(c.
__u|=16,u==_-1?p--:u==_+1?p++:u!=_&&(u>_?p--:p++,g=1)):(~u||(s>h?p--:s<h&&p++),typeof c.type!="function"&&(c.__u|=4))):v[i]=null;if(g){for(l=[],b=[],i=0;i<s;i++)if((c=v[i])&&16&c.__u){for(p=0,m=l.length;p<
m;)l[d=p+m>>1]<c.__i?p=d+1:m=d;l[p]=c.__i,b[i]=p+1}for(p=l.length;i--;)b[i]&&(b[i]==p?p--:v[i].__u|=4)}if(f)for(i=0;i<h;i++)!(a=n[i])||2&a.__u||(a.__e==r&&(r=I(a)),be(a,a));return r}function He(e,t,n,r){
var s,i,c,a,_;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(c=s[i])&&(c.__=e,t=He(c,t,n,!1));return t}for(t&&!t.parentNode&&(t=I(e))&&!t.parentNode&&(t=null),
a=e.__e,_=t;_&&_.nodeType==8;)_=_.nextSibling;for(a!=_&&(!r&&n.moveBefore&&a.parentNode?n.moveBefore(a,t):n.insertBefore(a,t||null)),t=a;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s");)
;return t}function $t(e,t,n,r){var s,i=e.key,c=e.type,a=t[n],_=a&&!(2&a.__u);if(a===null&&i==null||_&&i==a.key&&c==a.type)return n;if(r>(_?1:0)){for(s=n-1;s>=0;s--)if((a=t[s])&&!(2&a.__u)&&i==a.key&&c==a.type)return s;
for(s=n+1;s<t.length;s++)if((a=t[s])&&!(2&a.__u)&&i==a.key&&c==a.type)return s}return-1}function $e(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function K(e,t,n,r,s){var i,c;if(t=="styl\
e")if(typeof n=="string")e.style.cssText=n;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)n&&t in n||$e(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||$e(e.style,t,n[t])}else if(t[0]=="o"&&
t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof r=="function"||(c=he[t]||(he[t]=Lt(t)),(e.__a||(e.__a={}))[t]=me,i=t!=(t=t.replace(We,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),
n?e.addEventListener(t,c,i):e.removeEventListener(t,c,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="l\
ist"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?
e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function Lt(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[Q]==null)t[Q]=me++;else if(t[Q]<this.__a[e])return;return n(k.event?k.
event(t):t)}}}function ge(e,t,n,r,s,i,c,a,_,u){var l,b,m,d,h,f,p,g,v,S,x,w,T,O,A,q,P,W,R=t.type;if(t.constructor!==V)return null;128&n.__u&&(_=32&n.__u,l=n.__c.__z)&&(t.__u|=_,b=i=[],l.nodeType==8?a=ee(
l,i):i.push(l),a=i[0]||a),(l=k.__b)&&l(t);e:if(typeof R=="function"){m=c.length;try{if(g=t.props,v=(l=R.prototype)&&l.render,S=(l=R.contextType)&&r[l.__c],x=l?S?S.props.value:l.__:r,(d=n.__c)?(t.__c=d,
2&d.__g&&(d.__g|=1)):(v?t.__c=d=new R(g,x):(t.__c=d=new Z(g,x),d.constructor=R,d.render=Wt),S&&S.sub(d),d.state||(d.state={}),d.__n=r,d.__g|=8,d.__h=[],d.__k=[]),v&&(d.__s||(d.__s=d.state),R.getDerivedStateFromProps&&
(d.__s==d.state&&(d.__s=F({},d.__s)),F(d.__s,R.getDerivedStateFromProps(g,d.__s)))),h=d.props,f=d.state,d.__v=t,n.__c){if(g!==h&&v&&!R.getDerivedStateFromProps&&d.componentWillReceiveProps&&d.componentWillReceiveProps(
g,x),t.__v==n.__v&&!(8&d.__g)||!(4&d.__g)&&d.shouldComponentUpdate&&d.shouldComponentUpdate(g,d.__s,x)===!1){t.__v!=n.__v&&(d.props=g,d.state=d.__s,d.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function($){
$&&($.__=t)}),oe.push.apply(d.__h,d.__k),d.__k=[],d.__h.length&&c.push(d),a=I(n);break e}d.componentWillUpdate&&d.componentWillUpdate(g,d.__s,x),v&&d.componentDidUpdate&&d.__h.push(function(){d.componentDidUpdate(
h,f,p)})}else v&&!R.getDerivedStateFromProps&&d.componentWillMount&&d.componentWillMount(),v&&d.componentDidMount&&d.__h.push(d.componentDidMount);d.context=x,d.props=g,d.__P=e,d.__g&=-5,w=k.__r,T=v?1:
25;do d.__g&=-9,w&&w(t),l=d.render(d.props,d.state=d.__s,d.context);while(8&d.__g&&--T);v&&(oe.push.apply(d.__h,d.__k),d.__k=[]),d.state=d.__s,d.getChildContext&&(r=F({},r,d.getChildContext())),v&&n.__c&&
d.getSnapshotBeforeUpdate&&(p=d.getSnapshotBeforeUpdate(h,f)),O=l&&l.type===C&&l.key==null?l.props.children:l,g.__P&&(l=a,s=(e=g.__P).namespaceURI,_=i=null,n.props&&n.props.__P!=e&&(n.__k.some(function($){
$&&be($,$)}),n.__k=null),a=n.__k&&I(n,0)),a=De(e,O,t,n,r,s,i,c,a,_,u),g.__P&&(t.__e=null,a=l),t.__u&=-161,b&&b.some(H),d.__h.length&&c.push(d),1&d.__g&&(d.__g&=-4)}catch($){if(c.length=m,t.__v=null,_||
i)if($&&$.then){if(t.__u|=128|_,i){for(~(P=i.indexOf(a||void 0))||(P=i.length);(W=i[P-1])&&W.nodeType==8;)P--;for(;P<i.length;P++)if(W=i[P])if(i[P]=null,A){if(W==q)break}else{if(W.nodeType!=8)break;W.
data.startsWith("$s")&&(q=ee(A=W))}}if(!A){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;A=a}(l=ee(A=t.__c.__z||(t.__c.__z=A)))?(t.__e=A,a=l):t.__e=a,a=a&&a.nextSibling}else i&&i.some(H);else t.
__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(Me){Me&&(Me.__=t)}),$&&$.then||Fe(t),(l=n.__c)&&l.__v!=t&&((t.__c=l).__v=t),k.__e($,t,n)}}else a=t.__e=Ot(n.__e,t,n,r,s,i,c,_,u,e);return(l=k.diffed)&&
l(t),a}function ee(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.
push(e)}}function Fe(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Fe))}function Ie(e,t,n){for(var r=0;r<n.length;)ve(n[r++],n[r++],n[r++]);k.__c&&k.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.
some(function(i){i.call(s)})}catch(i){k.__e(i,s.__v)}})}function Ot(e,t,n,r,s,i,c,a,_,u){var l,b,m,d,h,f,p,g,v=n.props||ne,S=t.props,x=t.type;if(x=="svg"?s="http://www.w3.org/2000/svg":x=="math"?s="ht\
tp://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(l=0;l<i.length;l++)if((h=i[l])&&(x?h.localName==x:h.nodeType==3)){e=h,i[l]=null;break}}if(!e){if(g=u.ownerDocument||document,
!x)return g.createTextNode(S);e=g.createElementNS(s,x,S.is?S:u),a&&(k.__m&&k.__m(t,i),a=!1),i=null}if(x){if(u=x=="template"&&e.content||e,i=x=="textarea"&&S.defaultValue!=null?null:i&&Je.call(u.childNodes),
!a&&i)for(v={},l=0;l<e.attributes.length;l++)v[(h=e.attributes[l]).name]=h.value;for(l in v)h=v[l],l=="dangerouslySetInnerHTML"?m=h:l=="children"||l in S||l=="value"&&"defaultValue"in S||l=="checked"&&
"defaultChecked"in S||K(e,l,null,h,s);for(l in S)h=S[l],l=="children"?d=h:l=="dangerouslySetInnerHTML"?b=h:l=="value"?f=h:l=="checked"?p=h:a&&typeof h!="function"||v[l]===h||K(e,l,h,v[l],s);b?(a||m&&(b.
__html==m.__html||b.__html==e.innerHTML)||(e.innerHTML=b.__html),t.__k=[]):(m&&(e.textContent=""),(x=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&Mt.test(x))&&(s="http://www.w3.org/1999/\
xhtml"),De(u,d,t,n,r,s,i,c,i?i[0]:n.__k&&I(n,0),a,_),i&&i.some(H)),a&&x!="textarea"||(l="value",x=="progress"&&f==null?e.removeAttribute(l):f==null||f===e[l]&&(x!="progress"||f)||K(e,l,f,v[l],s),l="ch\
ecked",p!=null&&p!=e[l]&&K(e,l,p,v[l],s))}else v===S||a&&e.data==S||(e.data=S);return e}function ve(e,t,n,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t==
"function"?t():e(null)):e.current=t}catch(s){k.__e(s,n)}}function be(e,t,n){var r,s,i,c;if(k.unmount&&k.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||ve(r,null,t,e),r=e.__c){if(r.componentWillUnmount)
try{r.componentWillUnmount()}catch(a){k.__e(a,t)}r.__P=r.__n=null}if(r=e.__k)for(c=0;c<r.length;c++)r[c]&&be(r[c],t,typeof e.type!="function"||n&&!e.props.__P);n||((r=e.__c)&&(r=r.__z)&&(s=ee(r,i=[]))&&
(r==e.__e&&i.some(H),H(s),H(r)),H(e.__e)),e.__e=e.__c=e.__=null}function Wt(e,t,n){return this.constructor(e,n)}function Ue(e,t){var n,r,s,i;k.__&&k.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(n=e&&
32&e.__u)?null:t.__k,t.__k=Y(C,{children:[e]}),s=[],i=[],ge(t,t.__k,r||ne,ne,t.namespaceURI,r?null:t.firstChild?Je.call(t.childNodes):null,s,r?r.__e:t.firstChild,n,i),Ie(s,t.__k,i),t.__k.props.children=
null}k={__e:function(e,t,n,r){for(var s,i,c;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((c=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&
(s.componentDidCatch(e,r||{}),c=1),c&&8&s.__g)return void(s.__g|=2)}catch(a){e=a}}throw te=0,e}},Le=0,Pt=function(e){return e!=null&&e.constructor===V},Z.prototype.setState=function(e,t){var n=this.__s;
n&&n!=this.state||(n=this.__s=F({},this.state)),typeof e=="function"&&(e=e(F({},n),this.props)),e&&(F(n,e),this.__v&&(t&&this.__k.push(t),Re(this)))},Z.prototype.forceUpdate=function(e){this.__v&&(this.
__g|=4,e&&this.__h.push(e),Re(this))},Z.prototype.render=C,X=[],te=0,Oe=function(e,t){return e.__v.__b-t.__v.__b},Q=Symbol(),We=/(PointerCapture)$|Capture$/i,me=0,he={},At=0;var Qe,M,qe,we=Object.is,re=0,Ye=[],se=[],E=k,je=E.__r,Be=E.diffed,Ve=E.__c,ze=E.unmount;function ie(e){var t=Qe++;E.__h&&E.__h(M,t,re||e),re=0;var n=M.__H||(M.__H={__:[],__h:[]});return n.__[t]||(n.__[t]=
{})}function y(e){return re=1,Nt(et,e)}function Nt(e,t,n){var r,s=ie(2);return s.t=e,s.__c||(s.__=[n?n(t):et(void 0,t),function(i){var c=(s.__N||s.__)[0],a=s.t(c,i);we(c,a)||(s.__N=[a,s.__[1]],s.__c.setState(
{}))}],s.__c=M,M.__f||(M.__f=!0,M.shouldComponentUpdate=(r=M.shouldComponentUpdate,function(i,c,a){var _=this.__H;if(!_)return!0;var u=!1,l=this.props!=i;if(_.__.some(function(m){m.__N&&(u=!0,we(m.__[0],
m.__N[0])||(l=!0))}),r){var b=r.call(this,i,c,a);return u?b||l:b}return!u||l}))),s.__}function ae(e,t){var n=ie(3);!E.__s&&ke(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,M.__H.__h.push(n))}function G(e,t){var n=ie(
4);!E.__s&&ke(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,M.__h.push(n))}function N(e){return re=5,U(function(){return{current:e}},[])}function U(e,t){var n=ie(7);return ke(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function Ze(e){for(var t,n=[],r=function(){try{z(t)}catch(s){e?E.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},n.push(t))}};t=se.shift();)r();se=n}function Jt(){var e;do for(Ze(1);e=Ye.shift();){
var t=e.__H;if(e.__P&&t)try{t.__h.some(z),t.__h.some(ye),t.__h=[]}catch(n){t.__h=[],E.__e(n,e.__v)}}while(se.length)}E.__k=Ze,E.__r=function(e){je&&je(e);var t=e.__c,n=t.__H;n&&(M==t?t.__h=[]:(n.__h.some(
z),n.__h.some(ye)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),M=t,Qe=0},E.diffed=function(e){Be&&Be(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&Ke(Ye.push(t)),t.__H.__.some(
function(n){n.u&&(n.__H=n.u)})),M=null},E.__c=function(e,t){t.some(function(n){try{n.__h.some(z),n.__h=n.__h.filter(function(r){return!r.__||ye(r)})}catch(r){n.__h=[function(){throw r}]}}),Ve&&Ve(e,t)},
E.unmount=function(e){ze&&ze(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,Ke(se.push(s))}else
z(s)}catch(i){t=i}}),r.__H=void 0,t&&E.__e(t,r.__v))};var Ge=typeof requestAnimationFrame=="function";function Xt(e){var t=function(){clearTimeout(n),Ge&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(
t,35),r=Ge&&requestAnimationFrame(t)}function Ke(e){e!=1&&qe==E.requestAnimationFrame||((qe=E.requestAnimationFrame)||Xt)(Jt)}function z(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function ye(e){
e.__c=e.__()}function ke(e,t){return!e||e.length!=t.length||t.some(function(n,r){return!we(n,e[r])})}function et(e,t){return typeof t=="function"?t(e):t}var Dt=Symbol.for("pv"),Ht=0;function o(e,t,n,r,s,i){t||(t={});var c,a,_=t;if("ref"in _&&typeof e!="function")for(a in _={},t)a=="ref"?c=t[a]:_[a]=t[a];var u={type:e,props:_,key:n,ref:c,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Dt,
__v:--Ht,__i:-1,__u:0};return(s||i)&&(u.__source=s,u.__self=i),k.vnode&&k.vnode(u),u}async function xe(e){try{return await navigator.clipboard.writeText(e),!0}catch{return!1}}function Se({text:e,label:t}){let[n,r]=y(),s=n?.worked?"Copied":"Select it to copy";return o("button",{class:"\
small","aria-live":"polite",onClick:async()=>r({text:e,worked:await xe(e)}),onBlur:()=>r(void 0),children:n?.text===e?s:t??"Copy"})}function tt({text:e}){return o("div",{class:"copyable",children:[o("\
code",{children:e}),o(Se,{text:e})]})}function j({role:e}){return["frame","dialog","window"].includes(e)}function ce(e){return e.widgets.filter(j).slice(1).at(-1)}function nt([e,t,n,r]){return[e+Math.floor(n/2),t+Math.floor(r/2)]}function Ce(e,[
t,n]){return e.widgets.findLast(({area:r})=>{if(!r)return!1;let[s,i,c,a]=r;return t>=s&&t<s+c&&n>=i&&n<i+a})}function ot(e,t){return e.widgets.find(n=>n.address===t)}function Ft(e){let t=new Map;for(let{
area:n,...r}of e.widgets)n&&!t.has(r.address)&&t.set(r.address,{...r,area:n});return[...t.values()].sort((n,r)=>n.area[1]-r.area[1]||n.area[0]-r.area[0])}function rt(e,t,n){let r=Ft(e),s=r.findIndex(u=>u.
address===t),i=r[s];if(!i)return r[0];if(n==="ArrowRight")return r[(s+1)%r.length];if(n==="ArrowLeft")return r.at(s-1);let c=n==="ArrowDown"?1:-1,a=({area:u})=>Math.abs(u[1]-i.area[1])+2*Math.abs(u[0]-
i.area[0]);return r.filter(({area:u})=>c*(u[1]-i.area[1])>0).sort((u,l)=>a(u)-a(l))[0]??i}function le({role:e,disabled:t,actions:n=[]}){let r=t?`${e}, disabled`:e;return n.length>0?`${r}: ${n.join(", ")}`:
r}var It=100;function st({area:e,kind:t}){return o("rect",{class:t,x:e[0],y:e[1],width:e[2],height:e[3]})}function it(e,[t,n]){let r=e.currentTarget.getBoundingClientRect(),s=(i,c)=>Math.max(0,Math.floor(
i*c));return[s(e.clientX-r.left,t/r.width),s(e.clientY-r.top,n/r.height)]}function Ut([e,t,n,r],s){let i=(a,_)=>`${Math.max(0,100*a/_)}%`,c=e<s[0]/2?{left:i(e,s[0])}:{right:i(s[0]-e-n,s[0])};return r>
Math.max(s[1]/3,It)?{...c,top:i(t,s[1])}:t<s[1]/2?{...c,top:i(t+r,s[1])}:{...c,bottom:i(s[1]-t,s[1])}}function ue({shot:e,label:t,marks:n,describe:r,onPick:s,children:i}){let[c,a]=y(),[_,u]=y(),[l,b]=y(),
[m,d]=e.size,h=ot(e,_),f=c&&Ce(e,c),p=f??h,g=w=>r?.(w)||le(w),v=U(()=>{let w=new Map(e.widgets.toReversed().map(P=>[P.address,P.area])),T=ce(e),O=T?[T]:[],q=(e.png?O:e.widgets).map(({address:P})=>({address:P,
kind:"box"}));return o("g",{children:[e.png&&o("image",{href:`data:image/png;base64,${e.png}`,width:m,height:d}),[...q,...n??[]].map(({address:P,kind:W})=>{let R=w.get(P);return R&&o(st,{area:R,kind:W})})]})},
[e,n]);async function S(w){let{address:T}=w.widget;u(T),s?s(w):await xe(T)&&b(T)}function x(w,T){let O=it(w,e.size),A=Ce(e,O);A&&S({widget:A,point:O,near:[w.clientX,w.clientY],action:T})}return o("fig\
ure",{class:"picture",children:[o("figcaption",{children:e.png?t:`${t} (only outlines, as a secret shows)`}),i,o("div",{class:"canvas",style:{width:`min(100%, ${m}px)`},role:"application",tabIndex:0,"\
aria-label":`${t}. The arrow keys go from widget to widget, and Enter takes one.`,onPointerMove:w=>a(it(w,e.size)),onPointerLeave:()=>a(void 0),onClick:w=>x(w,w.detail===2?"double-click":void 0),onContextMenu:w=>{
s&&(w.preventDefault(),x(w,"right-click"))},onKeyDown:w=>{if(!w.altKey){if(w.key.startsWith("Arrow"))a(void 0),u(rt(e,_,w.key)?.address);else if(w.key==="Enter"&&h?.area){let T=w.currentTarget.getBoundingClientRect(),
[O,A]=nt(h.area).map(q=>q*T.width/m);S({widget:h,near:[T.left+O,T.top+A]})}else return;w.preventDefault()}},children:[o("svg",{viewBox:`0 0 ${m} ${d}`,"aria-hidden":"true",children:[v,p?.area&&o(st,{area:p.
area,kind:f?"pointed":"chosen"})]}),f?.area&&o("span",{class:"tip",style:Ut(f.area,e.size),"aria-hidden":"true",children:f.address})]}),o("div",{class:"readout",role:"status",children:p?o(C,{children:[
o("code",{children:p.address})," ",!f&&o(Se,{text:p.address})," ",o("span",{class:"hint",children:[g(p),!s&&f&&(l===p.address?" (copied)":" (click to copy)")]})]}):o("span",{class:"hint",children:"Poi\
nt at a widget to see its address."})})]})}var qt={passed:"good",repaired:"good",added:"good",blocked:"bad",failed:"bad",crashed:"bad",frozen:"bad",flaky:"bad",inconclusive:"bad",removed:"bad",unrepaired:"bad",rejected:"bad","new error":"bad",
"no effect":"bad","new dialog":"warm","to review":"warm","out of reach":"warm",changed:"warm",doubtful:"warm",lossy:"warm",renamed:"warm","mended, not saved":"warm","not saved":"warm",moved:"violet"};
function L({word:e,number:t}){return o("b",{class:`tag ${qt[e]??""}`,children:t===void 0?e:`${t.toLocaleString("en")} ${e}`})}function at({text:e}){return o(C,{children:e.split("`").map((t,n)=>n%2?o("\
code",{children:t}):t)})}function Te(e){return e.text?o("details",{open:e.open,children:[o("summary",{children:e.title}),o("pre",{tabIndex:0,children:e.text})]}):null}function ct({difference:e}){return!e||e.key==="picture"?null:o("table",{class:"contrast",children:[o("caption",{children:e.at?`${e.key}, at ${e.at}`:e.key}),o("tbody",{children:[o("tr",{children:[o("t\
h",{scope:"row",children:"Expected"}),o("td",{class:"good",children:e.expected})]}),o("tr",{children:[o("th",{scope:"row",children:"Actual"}),o("td",{class:"bad",children:e.actual})]})]})]})}function lt(e){let{side:t,place:n,shots:r,describe:s}=e,i=U(()=>n?.widget?[{address:n.widget,kind:n.is_inside?"holder":"target"}]:[],[n]),c=r[n?.shot??-1];if(!n||!c){let _=n?`There is no picture of "${n.
window}".`:"It has no such window.";return o("figure",{class:"picture",children:[o("figcaption",{children:t}),o("p",{class:"absent",children:_})]})}let a=n.is_inside&&n.widget?`inside ${n.widget}`:n.window;
return o(ue,{shot:c,label:`${t}: ${a}`,marks:i,describe:s,children:n.neighbours.length>0&&o("ul",{class:"neighbours","aria-label":"What it holds",children:n.neighbours.map(({label:_,is_meant:u})=>o("l\
i",{children:u?o("mark",{children:_}):_}))})})}function ut({change:e,...t}){let[n,r]=e.places;return!n&&!r?null:o("div",{class:"beside",children:[o(lt,{side:"Old version",place:n,...t}),o(lt,{side:"Ne\
w version",place:r,...t})]})}function dt({change:e}){return e.confidence===null?null:o("p",{children:[o("b",{children:"Why they are matched"})," (",Math.round(100*e.confidence),"% confidence):"," ",e.
evidence.join(", "),"."]})}function _t({notes:e}){return o(C,{children:e.map(t=>o("p",{class:"note",children:o(at,{text:t})}))})}var jt=200;function J({items:e,first:t=100,children:n,...r}){let[s,i]=y(t),c=e.length-s;return o(C,{children:[o("ul",{class:r.class??"rows",children:e.slice(0,s).map(a=>o("li",{children:n(a)}))}),c>0&&
o("button",{class:"more",onClick:()=>i(s+jt),children:["Show more (",c.toLocaleString("en")," left)"]})]})}function B(e,t){return`${e.toLocaleString("en")} ${t}${e===1?"":"s"}`}function de(e){let t=e.toLowerCase().split(/\s+/).filter(Boolean);return n=>{let r=n.toLowerCase();return t.every(s=>r.includes(s))}}var pt=5;function ft({review:e,ask:t}){let[n,r]=y(),[s,i]=y(!1),{questions:c,decisions_file:a,shots:_}=e,u=c.filter(({change:f})=>f.review!=="rejected"),l=c.find(({question:f})=>f===n)??u[0];async function b(f,p){
s||(i(!0),await t({do:"decide",question:f,accept:p}),r(void 0),i(!1))}let m=(f,p,g)=>o("button",{class:p?"primary":"","aria-disabled":s,onClick:v=>v.detail<2&&b(f,p),children:g}),d=l?.change.kind==="d\
oubtful",h=l?.change.tests??[];return o(C,{children:[o("h1",{children:u.length>0?`${B(u.length,"change")} to review`:"Nothing is left to review"}),o("p",{class:"hint",children:["Each answer is kept in\
 ",o("code",{children:a})," at once, and can be changed there. Afterwards, run ",o("code",{children:"luthier regress"})," again. A change that you reject keeps that run red."]}),o(_t,{notes:e.missing_pictures}),
l&&o("article",{class:"card",children:[o("h2",{"aria-live":"polite",children:[l.change.text," ",o(L,{word:l.change.kind})]}),o(dt,{change:l.change}),o("p",{class:"hint",children:h.length===0?"No test \
uses it.":`It concerns ${B(h.length,"test")}: ${h.slice(0,pt).join(", ")}${h.length>pt?", \u2026":"."}`}),o("p",{class:"buttons",children:[m(l.question,!0,d?"Accept: it is the same":"Accept: it is int\
ended"),m(l.question,!1,d?"Reject: they differ":"Reject: it is a regression")]}),o(ut,{change:l.change,shots:_},l.question)]}),o(J,{class:"choices",items:c,children:({question:f,change:p})=>o("button",
{"aria-current":f===l?.question?"true":void 0,"aria-disabled":s,onClick:()=>s||r(f),children:[o(L,{word:p.review==="rejected"?"rejected":p.kind})," ",p.text]})})]})}var Ee="Luthier has ended, or the way to it is cut. All that was saved is in its files.";function D({failure:e,done:t,lines:n,phase:r}){return e?.line===t&&r.is!=="closed"?n[t]:void 0}function ht(){let[
e,t]=y({}),[n,r]=y(!1),[s,i]=y();ae(()=>{let u=new EventSource(`news${location.search}`);for(let l of["screen","work","suite","review"])u.addEventListener(l,({data:b})=>t(m=>({...m,[l]:JSON.parse(b)})));
return u.addEventListener("suite",()=>i(l=>l?.isAnError?void 0:l)),u.onopen=()=>r(!1),u.onerror=()=>r(!0),()=>u.close()},[]);let c=async u=>{let l=await fetch(`do${location.search}`,{method:"POST",headers:{
"content-type":"application/json"},body:JSON.stringify(u)}).then(b=>b.json()).catch(()=>({error:Ee}));return"error"in l?void i({text:l.error,isAnError:!0}):(typeof l.answer=="string"&&i({text:l.answer,
isAnError:!1}),l)},a=N(Promise.resolve());return{...e,isLost:n,notice:s,ask:u=>{if(i(void 0),u.do!=="app")return c(u);let l=a.current.then(()=>c(u));return a.current=l,l}}}var Bt=["click","double-click","right-click","hover","wheel","drag","drop","focus","key"],Vt=["key","close","maximize","minimize","restore","move","resize"],zt=["type","set","choose"],Gt=/(^|, )(foreground|background|font|icon|(not )?focused|(not )?editable|its picture)\b/,
Kt={key:"such as ctrl+S or ESCAPE",wheel:"notches, such as -2",drag:"such as 10%,10% to 60%,40%",drop:"the address to drop on",edit:"row | column | text",move:"such as 100,50",resize:"such as 800x600",
select:"a row",choose:"such as ~/notes.txt",type:"the text"};function gt({ask:e,onClose:t},n){let[r,s]=y();return G(()=>{e({do:"app",errand:n}).then(i=>i?s(i.answer):t())},[]),r}function Pe(e){G(()=>{
let t=({target:n})=>{n instanceof Element&&!n.closest("dialog")&&e()};return addEventListener("pointerdown",t),()=>removeEventListener("pointerdown",t)})}function _e(e){let t=e?.querySelector(".choice\
s button, input:not([type=checkbox]), .primary");t?.focus(),t instanceof HTMLInputElement&&t.select()}function Qt(e){let{address:t,role:n,secret:r,actions:s=[]}=e.pick.widget,i=[...new Set(j(e.pick.widget)?
Vt:[...s,...n==="text"?["enter"]:[],...Bt])],c=gt(e,{is:"contents",address:t}),[a,_]=y(i[0]??""),[u,l]=y(),{held:b="",rows:m=[]}=c??{},d=u??(zt.includes(a)?b:""),h=N(null);G(()=>{u===void 0&&_e(h.current)},
[c]),Pe(()=>u===void 0?e.onClose():f(u));function f(g){e.onClose();let v=g||(a==="type"?"":void 0);e.ask({do:"app",errand:{is:"perform",address:t,action:a,value:v}})}let p={value:d,placeholder:Kt[a]??
"none",onInput:g=>l(g.currentTarget.value)};return o("div",{ref:h,children:[a==="select"&&o(J,{class:"choices",items:m,first:30,children:g=>o("button",{onClick:()=>f(g),children:g||"(empty)"})}),o("fo\
rm",{class:"fields",onSubmit:g=>{g.preventDefault(),f(d)},children:[o("label",{children:["Action",o("select",{value:a,onChange:g=>_(g.currentTarget.value),children:i.map(g=>o("option",{children:g}))})]}),
o("label",{class:"wide",children:["Value",b.includes(`
`)?o("textarea",{rows:4,...p}):r?o("input",{type:"password",autocomplete:"off",...p}):o("input",{...p})]}),o("button",{class:"primary",children:"Do it"})]}),r&&o("p",{class:"hint",children:["The test \
gets ",o("code",{children:"${env:PASSWORD}"})," in place of what you type."]}),o("p",{children:o("button",{class:"small",onClick:e.onExpect,children:"Expect something of it instead"})})]})}function mt(e,t){
let n=e.replace(`expect ${t}`,"").replace(/^, /,"");return n.startsWith("picture ")?"its picture":/(^|, )font \{/.test(n)?n.replace(/[{}"]/g,"").replace(/[:,]/g,"$& "):n||"that it shows"}function Yt(e){
let{widget:t,point:n}=e.pick,r=gt(e,{is:"offers",address:t.address,point:n}),s=D(e.work)?.is_a_step===!1,[i,c]=y(s);if(Pe(e.onClose),!r)return o("p",{class:"hint",children:"Reading it\u2026"});let a=u=>Number(
Gt.test(mt(u,t.address)));function _(u){e.onClose(),e.onExpected(),e.ask({do:"app",errand:{is:"expect",offer:u,replaces:i}})}return o("div",{ref:_e,children:[o("p",{class:"hint",children:"All of these\
 hold now. Which is the test to check?"}),s&&o("label",{children:[o("input",{type:"checkbox",checked:i,onChange:()=>c(!i)})," in place of the expectation that failed"]}),o(J,{class:"choices",items:r.toSorted(
(u,l)=>a(u)-a(l)),children:u=>o("button",{onClick:()=>_(u),children:mt(u,t.address)})})]})}function Zt({pick:e,work:t,ask:n,onClose:r,onUse:s,onExpect:i}){let c=D(t);Pe(r);function a(){r(),n({do:"app",
errand:{is:"mend",address:e.widget.address}})}return o("div",{ref:_e,class:"stacked",children:[c?.address!==e.widget.address&&o("button",{class:"primary",onClick:a,children:"Mend the test with this wi\
dget"}),c?.is_a_step===!1&&o("button",{onClick:i,children:"Expect what it shows now"}),o("button",{onClick:s,children:"Use it first, as a new step"})]})}function vt(e){let t=N(null);G(()=>{let c=t.current,
a=document.activeElement;return c?.show(),_e(c),()=>{c?.contains(document.activeElement)&&a instanceof HTMLElement&&a.focus({preventScroll:!0})}},[]);let[n,r]=e.pick.near,s={left:`max(.5rem, min(${n}p\
x - 14rem, 100vw - 29rem))`,...r<innerHeight/2?{top:`${r+12}px`,bottom:"auto"}:{top:"auto",bottom:`${innerHeight-r+12}px`}},i={act:Qt,expect:Yt,mend:Zt}[e.purpose];return o("dialog",{ref:t,style:s,"ar\
ia-label":e.pick.widget.address,onKeyDown:c=>c.key==="Escape"&&e.onClose(),children:o("div",{children:[o(tt,{text:e.pick.widget.address}),o(i,{...e})]})})}var bt={use:{title:"Use the app",hint:"Click in the app as you would. Each thing that you do becomes a step."},expect:{title:"Add an expectation",hint:"Click a widget, and choose what the test is to c\
heck."},inspect:{title:"Inspect",hint:"Click a widget to copy its address, or to do any other action on it."}},en=["text","combo box","slider","spinner","file","color","scroll bar","divider"],tn=["lis\
t","table","tree","header","row control"];function nn({shot:e,onPick:t}){let[n,r]=y(""),s=N(null),i=de(n),a=(n.trim()?(e?.widgets??[]).filter(u=>i(u.address)):[]).filter(u=>u.role!=="popup"&&u.role!==
"internal frame");a.sort((u,l)=>u.address.length-l.address.length);function _(u){let l=s.current?.getBoundingClientRect();!u||!l||(r(""),s.current?.focus(),t({widget:u,near:[l.left,l.bottom]}))}return o(
"form",{class:"finder",onSubmit:u=>{u.preventDefault(),_(a[0])},children:[o("input",{ref:s,type:"search","aria-label":"Find a widget",placeholder:"Find a widget, also in menus",value:n,onInput:u=>r(u.
currentTarget.value)}),n.trim()&&o("div",{class:"found",children:[a.length===0&&o("p",{class:"hint",role:"status",children:"No widget has that in its address."}),o(J,{class:"choices",items:a,first:12,
children:u=>o("button",{type:"button",onClick:()=>_(u),children:[u.address," ",o("span",{class:"hint",children:le(u)})]})})]})]})}function on({work:e,ask:t}){let{phase:n}=e;return n.is==="starting"?o(
"p",{class:"absent",children:"Starting the app\u2026"}):n.is!=="closed"&&n.is!=="exited"?null:o("div",{class:"note",children:[o("pre",{class:"message",children:n.is==="closed"?n.why:"The app has exite\
d."}),o("button",{onClick:()=>t({do:"restart",lines:0}),children:"Start the app again"})]})}function wt({shot:e,work:t,ask:n}){let[r,s]=y("use"),[i,c]=y(),a=D(t),_=t.lines[t.done]?.address,u=t.failure?.
nearest??[],l=U(()=>[...u.map(f=>({address:f,kind:"near"})),{address:_??"",kind:"target"}],[_,u.join(`
`)]);function b(f){let{widget:p,point:g,action:v}=f,{address:S,role:x,actions:w=[]}=p;if(v==="double-click"&&!w.includes(v))return;let T=w.length>0&&!en.includes(x)&&!j(p);g&&(T||v&&!j(p))?n({do:"app",
errand:{is:"click",address:S,point:g,action:v}}):T&&!tn.includes(x)?n({do:"app",errand:{is:"perform",address:S}}):c({purpose:w.length>0?"act":"expect",pick:f})}function m(f){r==="use"&&!a?b(f):c({purpose:{
use:"mend",expect:"expect",inspect:"act"}[r],pick:f})}let d=e&&ce(e),h=a&&r==="use"?"Click the widget that the test should use here.":bt[r].hint;return o("section",{class:`screen ${t.phase.is}`,"aria-\
label":"The running app",children:[o("div",{class:"tools",children:[o("div",{class:"modes",role:"group","aria-label":"What a click does",children:Object.entries(bt).map(([f,{title:p}])=>o("button",{"a\
ria-pressed":f===r,onClick:()=>s(f),children:p}))}),o(nn,{shot:e,onPick:m})]}),o(on,{work:t,ask:n}),e&&o(ue,{shot:e,label:h,marks:l,onPick:m}),d?.actions?.includes("close")&&o("button",{onClick:()=>n(
{do:"app",errand:{is:"perform",address:d.address,action:"close"}}),children:["Close the window \u201C",d.address,"\u201D"]}),i&&o(vt,{...i,work:t,ask:n,onClose:()=>c(void 0),onUse:()=>{c(void 0),b(i.pick)},
onExpect:()=>c({...i,purpose:"expect"}),onExpected:()=>s("use")},`${i.purpose} ${i.pick.widget.address}`)]})}var rn=8;function pe(e,t,n){(!e.is_edited||confirm("This test has changes that are not saved. Drop them?"))&&t(n)}function sn({name:e,work:t}){return e===t.name&&t.is_edited?o(L,{word:"not saved"}):Object.
hasOwn(t.outcomes,e)?o(L,{word:t.outcomes[e]??""}):null}function yt({suite:e,work:t,ask:n}){let[r,s]=y(""),[i,c]=y(""),a=de(r),_=e.tests.filter(({name:u,file:l})=>a(`${u} ${l}`));return o("section",{class:"\
suite","aria-labelledby":"suite",children:[o("h2",{id:"suite",children:["Tests ",o("span",{class:"hint",children:e.is_a_folder?`folder ${e.path}`:e.path})]}),o("p",{class:"buttons",children:[o("button",
{onClick:()=>pe(t,n,{do:"new",state:i||null}),children:"New test"}),e.states.length>0&&o("select",{"aria-label":"Initial state of a new test",value:i,onChange:u=>c(u.currentTarget.value),children:[o("\
option",{value:"",children:"no initial state"}),e.states.map(u=>o("option",{children:u}))]})]}),e.trouble&&o("p",{class:"note bad",role:"alert",children:e.trouble}),e.tests.length>rn&&o("input",{type:"\
search","aria-label":"Find a test",placeholder:"Find a test",value:r,onInput:u=>s(u.currentTarget.value)}),_.length===0&&!e.trouble&&o("p",{class:"hint",children:r?"No test fits.":"There are none yet."}),
o(J,{class:"choices",items:_,children:({name:u,file:l})=>o("button",{title:`Run it (${l})`,"aria-current":u===t.name?"true":void 0,onClick:()=>pe(t,n,{do:"open",name:u}),children:[u," ",o(sn,{name:u,work:t})]})})]})}function an(e,{path:t,is_a_folder:n}){let r=e.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-")??"test";return n?`${t.replace(/[/\\]$/,"")}/${r}.toml`:t}function kt({suite:e,ask:t}){let[n,r]=y(""),[s,
i]=y(),c=s??an(n,e);return o("form",{class:"fields",onSubmit:a=>{a.preventDefault(),t({do:"save-as",name:n,file:c})},children:[o("label",{class:"wide",children:["Name of the test",o("input",{required:!0,
value:n,onInput:a=>r(a.currentTarget.value)})]}),o("label",{class:"wide",children:["File",o("input",{required:!0,value:c,readOnly:!e.is_a_folder,onInput:a=>i(a.currentTarget.value)})]}),o("button",{class:"\
primary",children:"Save"})]})}function xt(e){let{work:t,ask:n}=e,{name:r,file:s,conflict:i,is_edited:c,lines:a}=t;if(r===null){if(a.length===0)return null;let _=a.every(u=>u.is_a_step);return o(C,{children:[
_&&o("p",{class:"hint",children:["To have it check a result, choose ",o("b",{children:"Add an expectation"})," above the app."]}),o(kt,{...e})]})}return!c&&!i?null:o(C,{children:[i&&o("p",{class:"note",
role:"alert",children:[i,". Nothing there will be overwritten."]}),o("p",{class:"buttons",children:[!i&&o("button",{class:"primary",onClick:()=>n({do:"save"}),children:["Save to ",s]}),o("button",{onClick:()=>pe(
t,n,{do:"open",name:r}),children:i?"Take that version":"Drop the changes"})]}),o("details",{open:i!==null,children:[o("summary",{children:"Save as a new test"}),o(kt,{...e})]})]})}var cn=120;function Ae(e,t){return e.slice(0,t).filter(n=>n.is_a_step).length}function St(e,t){return e[t]?.is_a_step?`step ${Ae(e,t+1)}`:"an expectation"}function ln({phase:e,outcome:t,failure:n,lines:r,
done:s,has_reached_the_end:i,is_edited:c}){if(n?.line===null)return"The app failed by itself.";if(n)return`It stopped at ${St(r,n.line)}.`;if(t)return c?"It passed, with changes that are not saved yet\
.":"It passed.";if(e.is==="starting")return"Starting the app\u2026";if(e.is==="busy")return"Working\u2026";if(e.is==="closed")return"The app is not running.";if(i)return"It reached its end. For a verd\
ict, run it from the start.";if(s<r.length)return`Paused before ${St(r,s)}. What you do in the app goes in here.`;if(r.length===0)return"Use the app, and the steps appear here.";let a=Ae(r,s);return`R\
ecording: ${B(a,"step")} and ${B(s-a,"expectation")} so far.`}function Ct({work:e,ask:t,failure:n}){let{result:r,nearest:s}=n,i=D(e);return o("div",{class:"card failure",children:[o("p",{children:r.reason}),
o(ct,{difference:r.difference}),i&&o("p",{class:"hint",children:[r.difference?"If the app is right, click the widget and expect what it shows now.":"Click the right widget in the app",!r.difference&&(s.
length>0?", or take one of these:":".")]}),i&&o("ul",{class:"choices",children:s.map(c=>o("li",{children:o("button",{onClick:()=>t({do:"app",errand:{is:"mend",address:c}}),children:c})}))}),o(Te,{title:"\
Stack trace",text:r.trace}),o(Te,{title:"The app's output",text:r.log})]})}function un({work:e,ask:t}){let{lines:n,done:r,phase:s,failure:i}=e;if(n.length===0)return null;let c=r<n.length&&s.is!=="clo\
sed",a=s.is==="busy",_=u=>c&&t({do:"go",lines:u});return o("p",{class:"buttons",children:[o("button",{class:"primary",title:"Start the app afresh, and follow the whole test",onClick:()=>t({do:"restart"}),
children:"Run"}),o("button",{title:"Start the app afresh, and wait before the first step",onClick:()=>t({do:"restart",lines:0}),children:"Rewind"}),o("button",{"aria-disabled":!c,title:"Do the next st\
ep or expectation",onClick:()=>_(1),children:"Step"}),o("button",{"aria-disabled":!c,onClick:()=>_(a?0:void 0),children:a&&c?"Pause":D(e)&&i?"Try again":"Continue"})]})}function dn({work:e,ask:t}){let{
lines:n,done:r,failure:s,phase:i}=e,c=N(null);ae(()=>{let _=c.current?.children[s?.line??Math.max(0,r-1)];_ instanceof HTMLElement&&c.current?.scrollTo(0,_.offsetTop-cn)},[r,s?.line]);function a(_){let u=_>=
r&&i.is==="ready";t(u?{do:"go",lines:_+1-r}:{do:"restart",lines:_+1})}return o("ol",{class:"steps",ref:c,children:n.map((_,u)=>o("li",{class:s?.line===u?"failed":u<r?"done":"",children:[o("div",{class:"\
line",children:[o("button",{title:"Run up to here","aria-current":u===r?"step":void 0,onClick:()=>a(u),children:[o("span",{class:"number",children:_.is_a_step&&Ae(n,u+1)}),o("span",{class:"what",children:[
o("span",{class:_.is_a_step?"":"expectation",children:_.text}),o("span",{class:"hint",children:[_.place??"not saved"," ",_.is_mended&&o(L,{word:"mended, not saved"})]})]})]}),o("button",{class:"remove",
title:"Remove","aria-label":`Remove ${_.text}`,onClick:()=>t({do:"remove",line:u}),children:"\xD7"})]}),s?.line===u&&o(Ct,{work:e,ask:t,failure:s})]}))})}function Tt({suite:e,work:t,ask:n}){let{name:r,
outcome:s,state:i,skip:c,expected_failure:a,failure:_}=t,u=[i&&`It starts in the state "${i}".`,c&&`A replay skips it: ${c}`,a&&`A replay expects it to fail: ${a}`];return o("section",{class:"work","a\
ria-labelledby":"work",children:[o("h1",{id:"work",children:[r??"New test"," ",s&&o(L,{word:s})," ",t.is_edited&&o(L,{word:"not saved"})]}),u.map(l=>l&&o("p",{class:"hint",children:l})),o(un,{work:t,ask:n}),
o("p",{class:"status",role:"status",children:ln(t)}),o(dn,{work:t,ask:n}),_?.line===null&&o(Ct,{work:t,ask:n,failure:_}),o(xt,{suite:e,work:t,ask:n},r)]})}function Et(){let{screen:e,work:t,suite:n,review:r,isLost:s,notice:i,ask:c}=ht(),[a,_]=y(!1),u=r&&!a,l=s?{text:Ee,isAnError:!0}:i;return o(C,{children:[o("header",{class:"bar",children:[o("strong",{children:"\
Luthier"}),r&&n?.has_an_app&&o("nav",{"aria-label":"Sections",children:[o("button",{"aria-pressed":!a,onClick:()=>_(!1),children:"Review"}),o("button",{"aria-pressed":a,onClick:()=>_(!0),children:"App\
 and tests"})]}),o("p",{role:"alert",class:`notice ${l?l.isAnError?"bad":"good":""}`,children:l?.text})]}),u&&o("main",{children:o(ft,{review:r,ask:c})}),r!==void 0&&!u&&t&&n&&o("main",{class:"inspect\
or",children:[o(yt,{suite:n,work:t,ask:c}),o(wt,{shot:e??null,work:t,ask:c}),o(Tt,{suite:n,work:t,ask:c})]})]})}document.body.replaceChildren();Ue(o(Et,{}),document.body);
